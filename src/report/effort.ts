import type { HuntResult } from '../model/result.js';
import { counted } from './survey-figures.js';

/** Such as "4 runs in 3 seconds, and 12 from the cache". */
export function effortOf({ probes }: HuntResult, noun: string, time: string): string {
  const cached = probes.filter((probe) => probe.cached).length;
  return `${counted(probes.length - cached, noun)} in ${time}${cached > 0 ? `, and ${cached} from the cache` : ''}`;
}
