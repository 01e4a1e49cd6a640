CREATE TABLE `cursors` (
	`name` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `events` (
	`seq` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`session_id` text,
	`actor` text NOT NULL,
	`type` text NOT NULL,
	`payload` text NOT NULL,
	`state_before` text,
	`state_after` text
);
--> statement-breakpoint
CREATE INDEX `events_by_session` ON `events` (`session_id`);--> statement-breakpoint
CREATE INDEX `events_by_time` ON `events` (`at`);--> statement-breakpoint
CREATE INDEX `events_by_type` ON `events` (`type`,`at`);--> statement-breakpoint
CREATE TABLE `scheduled_jobs` (
	`session_id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`due_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `jobs_by_time` ON `scheduled_jobs` (`due_at`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text,
	`tool` text NOT NULL,
	`profile` text NOT NULL,
	`cwd` text NOT NULL,
	`launch` text NOT NULL,
	`share_output` integer NOT NULL,
	`started_by` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`ended_at` integer,
	`archived_at` integer,
	`state` text NOT NULL,
	`context` text NOT NULL,
	`host_id` text,
	`host_process` text,
	`signals_seen` integer NOT NULL,
	`agent_process` text,
	`conversation_id` text,
	`cursor` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `sessions_by_end` ON `sessions` (`ended_at`);--> statement-breakpoint
CREATE INDEX `sessions_by_name` ON `sessions` (`name`);--> statement-breakpoint
CREATE INDEX `sessions_by_host` ON `sessions` (`host_id`);--> statement-breakpoint
CREATE TABLE `usage_samples` (
	`id` integer PRIMARY KEY NOT NULL,
	`tool` text NOT NULL,
	`profile` text NOT NULL,
	`window` text NOT NULL,
	`used_percent` real,
	`resets_at` integer,
	`observed_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `usage_by_window` ON `usage_samples` (`tool`,`profile`,`window`,`observed_at`);