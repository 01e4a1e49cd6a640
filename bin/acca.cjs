#!/usr/bin/env node
'use strict';
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const shipped = join(__dirname, '..', 'dist');

if (existsSync(shipped)) require(join(shipped, 'cli.cjs'));
else import('../scripts/first-run.mjs').then(async ({ bundleOnce }) => require(join(await bundleOnce(), 'cli.cjs')));
