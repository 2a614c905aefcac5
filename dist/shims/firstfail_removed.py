"""What old code expects of Python, and newer versions no longer have."""

import re
import sys

_ABSTRACT = (
    "Awaitable|Coroutine|AsyncIterable|AsyncIterator|AsyncGenerator|Hashable|Iterable|Iterator|Generator|"
    "Reversible|Sized|Container|Callable|Collection|Set|MutableSet|Mapping|MutableMapping|MappingView|"
    "KeysView|ItemsView|ValuesView|Sequence|MutableSequence"
)

# The last version that had it, and how its absence shows.
_SYMPTOMS = [
    ((2, 7), r"Missing parentheses in call to|multiple exception types must be parenthesized"),
    ((2, 7), r"No module named '(?:urllib2|urlparse|c?StringIO|cPickle|ConfigParser|__builtin__)'"),
    ((2, 7), r"name '(?:unicode|basestring|xrange)' is not defined"),
    ((3, 6), r"generator raised StopIteration"),
    ((3, 7), r"'time' has no attribute 'clock'"),
    ((3, 8), r"name 'gcd' from 'fractions'|'base64' has no attribute '(?:en|de)codestring'"),
    ((3, 9), r"name '(?:{0})' from 'collections'|'collections' has no attribute '(?:{0})'".format(_ABSTRACT)),
    ((3, 10), r"'(?:getargspec|formatargspec)'|'asyncio' has no attribute 'coroutine'|invalid mode: 'rU'"),
    ((3, 11), r"No module named '(?:imp|distutils|asyncore|asynchat|smtpd)'|'(?:SafeConfigParser|ImpImporter)'"),
    ((3, 12), r"No module named '(?:cgi|cgitb|crypt|imghdr|pipes|telnetlib|lib2to3|audioop|nntplib|uu)'"),
    ((3, 13), r"'ast' has no attribute '(?:Num|Str|Bytes|NameConstant)'"),
]


def advice_for(message):
    """Names the version that would help, if the message shows that this one is too new."""
    for last, symptom in _SYMPTOMS:
        if sys.version_info[:2] > last and re.search(symptom, message):
            return "It needs Python %d.%d or older." % last
    return None


def restore_aliases():
    """Only names that were plain aliases, so that the old code behaves as it did in its day."""
    import collections
    import collections.abc

    for name in _ABSTRACT.split("|"):
        vars(collections).setdefault(name, getattr(collections.abc, name))
