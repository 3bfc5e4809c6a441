#!/usr/bin/env node
import { Command } from 'commander';

new Command('pipocket').description('A handheld game console for the Raspberry Pi').parse();
