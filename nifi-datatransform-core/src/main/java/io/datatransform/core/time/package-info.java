/** Reading and writing dates, the same on every JDK. */
package io.datatransform.core.time;
