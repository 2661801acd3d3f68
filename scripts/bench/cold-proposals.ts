// Proposes for the topics in a JSON file, and prints the milliseconds of CPU that this took in a new process.
// They are the whole process's, so the compiler's and the garbage collector's threads count too.
import { readFileSync } from 'node:fs';
import { propose } from '../../app/methods/pipeline.ts';
import type { LabelledTopic } from '../../app/model/topic.ts';
import { defaultEngine } from './default-engine.ts';

const topics = JSON.parse(readFileSync(process.argv[2]!, 'utf8')) as LabelledTopic[];
const { recipe, weights, env } = await defaultEngine();
const before = process.cpuUsage();
for (const topic of topics) Array.from(propose(recipe, weights, topic, env));
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1000);
