import type { BuildError } from '../model/strength.js';

// The wording of javac, go, rustc, tsc, Node and Python. The first that matches decides.
const WORDINGS: readonly [BuildError, RegExp][] = [
  [
    'unused',
    /(?:declared|imported) (?:and|but) (?:not|never) used|is not used|never read|unused (?:variable|import)/,
  ],
  [
    'control-flow',
    /missing return|unreachable|not have been initiali[sz]ed|isn't initiali[sz]ed|before being assigned|lacks ending return|never thrown|unreported exception|outside (?:of )?(?:a )?(?:loop|switch|function)|is not in a loop|Illegal (?:break|continue|return)/i,
  ],
  [
    'unknown-name',
    /cannot find (?:symbol|name|value|function|type|macro|module)|undefined:|\bundefined \(type|is not defined|UnboundLocalError|does not exist|no (?:method|field|function|module) (?:or \w+ item )?(?:named|`)|unresolved|failed to resolve|cannot import name/i,
  ],
  [
    'syntax',
    /Syntax ?Error|IndentationError|TabError|Parse ?Error|unexpected token|illegal (?:start|character)|not a statement|\S expected$|expected (?:one of|expression|identifier|item)|end of file while parsing/im,
  ],
  [
    'type',
    /incompatible types|mismatched types|bad operand|incomparable|not assignable|cannot (?:use|apply|convert|be applied|be dereferenced|borrow|move|add|subtract|multiply|divide)|invalid operation|trait bound|(?:too many|not enough) (?:arguments|return)|no suitable|moved value|\bTS2\d{3}\b/i,
  ],
];

export function buildErrorOf(message: string): BuildError {
  return WORDINGS.find(([, wording]) => wording.test(message))?.[0] ?? 'other';
}
