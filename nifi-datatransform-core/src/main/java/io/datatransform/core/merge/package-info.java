/** Which parts wait in a bin, and when it leaves. */
package io.datatransform.core.merge;
