CREATE TABLE `channels` (
	`name` text PRIMARY KEY NOT NULL,
	`position` integer,
	`problem` text,
	`failing_since` integer
);
--> statement-breakpoint
CREATE TABLE `confirmations` (
	`id` integer PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`seal` text NOT NULL,
	`sender_id` integer NOT NULL,
	`chat_id` integer NOT NULL,
	`session_id` text NOT NULL,
	`state` text NOT NULL,
	`expires_at` integer NOT NULL,
	`queued_seq` integer,
	`message_id` text
);
--> statement-breakpoint
CREATE INDEX `confirmations_by_key` ON `confirmations` (`key`);--> statement-breakpoint
CREATE INDEX `confirmations_by_state` ON `confirmations` (`state`);--> statement-breakpoint
CREATE TABLE `notices` (
	`id` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`merge_group` text NOT NULL,
	`subject` text NOT NULL,
	`folder` text,
	`text` text NOT NULL,
	`actions` text NOT NULL,
	`only_channel` text
);
--> statement-breakpoint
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
CREATE TABLE `batch_cards` (
	`project` text NOT NULL,
	`card` text NOT NULL,
	`batch` text NOT NULL,
	PRIMARY KEY(`project`, `card`, `batch`)
);
--> statement-breakpoint
CREATE TABLE `batches` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`content` text NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `batches_by_id` ON `batches` (`project`,`id`);--> statement-breakpoint
CREATE INDEX `batches_by_project` ON `batches` (`project`);--> statement-breakpoint
CREATE TABLE `evidence` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`card` text,
	`check_name` text NOT NULL,
	`commit_id` text NOT NULL,
	`dirty` integer NOT NULL,
	`result` text NOT NULL,
	`exit_code` integer,
	`declared` integer NOT NULL,
	`source` text,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `evidence_by_project` ON `evidence` (`project`);--> statement-breakpoint
CREATE INDEX `evidence_by_commit` ON `evidence` (`project`,`commit_id`);--> statement-breakpoint
CREATE INDEX `evidence_by_card` ON `evidence` (`project`,`card`);--> statement-breakpoint
CREATE TABLE `lead_runs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`command` text NOT NULL,
	`author` text NOT NULL,
	`fence` integer,
	`process` text NOT NULL,
	`started_at` integer NOT NULL,
	`ended_at` integer,
	`exit_code` integer,
	`cleared_by` text,
	`cleared_why` text
);
--> statement-breakpoint
CREATE INDEX `lead_runs_by_project` ON `lead_runs` (`project`);--> statement-breakpoint
CREATE TABLE `leads` (
	`project` text PRIMARY KEY NOT NULL,
	`holder` text NOT NULL,
	`held_by_agent` integer NOT NULL,
	`token_hash` text,
	`fence` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`guarding` integer NOT NULL,
	`caps` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `mail` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`sender` text NOT NULL,
	`recipient` text NOT NULL,
	`box` text NOT NULL,
	`state` text NOT NULL,
	`text` text NOT NULL,
	`sent_at` integer NOT NULL,
	`acked_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `mail_by_id` ON `mail` (`project`,`id`);--> statement-breakpoint
CREATE INDEX `mail_by_box` ON `mail` (`project`,`box`,`state`);--> statement-breakpoint
CREATE INDEX `mail_by_sender` ON `mail` (`project`,lower("sender"));--> statement-breakpoint
CREATE TABLE `notes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`text` text NOT NULL,
	`source` text,
	`commit_id` text,
	`corrects` text,
	`approved_by` text,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notes_by_id` ON `notes` (`project`,`id`);--> statement-breakpoint
CREATE INDEX `notes_by_project` ON `notes` (`project`);--> statement-breakpoint
CREATE INDEX `notes_by_corrected` ON `notes` (`project`,`corrects`);--> statement-breakpoint
CREATE TABLE `ref_records` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`key` text NOT NULL,
	`status` text NOT NULL,
	`why` text,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `ref_records_by_key` ON `ref_records` (`project`,`key`);--> statement-breakpoint
CREATE TABLE `refs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`key` text NOT NULL,
	`details` text NOT NULL,
	`status` text NOT NULL,
	`why` text,
	`author` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `refs_by_key` ON `refs` (`project`,lower("key"));--> statement-breakpoint
CREATE INDEX `refs_by_project` ON `refs` (`project`);--> statement-breakpoint
CREATE TABLE `rules` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`id` text NOT NULL,
	`position` integer NOT NULL,
	`text` text NOT NULL,
	`audiences` text NOT NULL,
	`attachment_hash` text,
	`attachment` text,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	`retired_at` integer
);
--> statement-breakpoint
CREATE INDEX `rules_in_force` ON `rules` (`project`,`retired_at`);--> statement-breakpoint
CREATE TABLE `usage_accounts` (
	`id` integer PRIMARY KEY NOT NULL,
	`tool` text NOT NULL,
	`profile` text NOT NULL,
	`login` text,
	`login_since` integer DEFAULT 0 NOT NULL,
	`allowed` integer,
	`overage_until` integer,
	`asked_at` integer,
	`fault` text,
	`throttles` integer DEFAULT 0 NOT NULL,
	`retry_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_by_profile` ON `usage_accounts` (`tool`,`profile`);--> statement-breakpoint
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
CREATE INDEX `usage_by_window` ON `usage_samples` (`tool`,`profile`,`window`,`observed_at`);--> statement-breakpoint
CREATE TABLE `usage_windows` (
	`tool` text NOT NULL,
	`profile` text NOT NULL,
	`window` text NOT NULL,
	`used_percent` real,
	`resets_at` integer,
	`observed_at` integer NOT NULL,
	`refused_at` integer,
	`refused_until` integer,
	`warned_until` integer,
	PRIMARY KEY(`tool`, `profile`, `window`)
);
--> statement-breakpoint
CREATE TABLE `attempts` (
	`id` text PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`card_id` text NOT NULL,
	`number` integer NOT NULL,
	`state` text NOT NULL,
	`requested_by` text NOT NULL,
	`approved_by` text,
	`worker` text NOT NULL,
	`choice` text NOT NULL,
	`tool` text NOT NULL,
	`profile` text NOT NULL,
	`launch` text NOT NULL,
	`prompt` text,
	`fingerprint` text NOT NULL,
	`continues` text,
	`origin` text NOT NULL,
	`folder` text NOT NULL,
	`branch` text,
	`base_commit` text,
	`timeout` integer NOT NULL,
	`idle_timeout` integer NOT NULL,
	`worked_ms` integer NOT NULL,
	`working_since` integer,
	`hold` text,
	`session_id` text NOT NULL,
	`outcome` text,
	`session_reason` text,
	`detail` text,
	`changed` text NOT NULL,
	`outside_scope` text NOT NULL,
	`created_at` integer NOT NULL,
	`started_at` integer,
	`ended_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `attempts_by_card` ON `attempts` (`project`,`card_id`,`number`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_live_attempt` ON `attempts` (`project`,`card_id`) WHERE ended_at is null;--> statement-breakpoint
CREATE UNIQUE INDEX `attempts_by_session` ON `attempts` (`session_id`);--> statement-breakpoint
CREATE INDEX `attempts_by_state` ON `attempts` (`state`);--> statement-breakpoint
CREATE TABLE `cards` (
	`project` text NOT NULL,
	`id` text NOT NULL,
	`title` text,
	`text` text NOT NULL,
	`done` text,
	`next` text,
	`files` text NOT NULL,
	`assignee` text,
	`priority` integer NOT NULL,
	`lane` text,
	`mode` text NOT NULL,
	`after` text NOT NULL,
	`worktree` text,
	`status` text NOT NULL,
	`outcome` text,
	`position` integer NOT NULL,
	`created_by` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`project`, `id`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `cards_by_folded_id` ON `cards` (`project`,lower(id));--> statement-breakpoint
CREATE UNIQUE INDEX `cards_by_position` ON `cards` (`project`,`position`);--> statement-breakpoint
CREATE INDEX `cards_by_status` ON `cards` (`status`,`project`,`priority`,`position`);--> statement-breakpoint
CREATE TABLE `handoffs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`card_id` text NOT NULL,
	`author` text NOT NULL,
	`plan` text NOT NULL,
	`next` text,
	`keep` text,
	`pending` text,
	`verify` text,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `handoffs_by_card` ON `handoffs` (`project`,`card_id`);--> statement-breakpoint
CREATE TABLE `reports` (
	`seq` integer PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`card_id` text NOT NULL,
	`attempt_id` text,
	`author` text NOT NULL,
	`source` text NOT NULL,
	`text` text NOT NULL,
	`unverified` text,
	`blocked` integer NOT NULL,
	`late` integer NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reports_by_card` ON `reports` (`project`,`card_id`);