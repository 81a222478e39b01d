/**
 * Regular expressions as grok has them: Ruby's syntax, on UTF-8. The library joni defines what they mean, and runs the
 * rare ones. The usual ones run on a matcher of this package, which is several times as fast and gives the same groups.
 */
package io.datatransform.core.regex;
