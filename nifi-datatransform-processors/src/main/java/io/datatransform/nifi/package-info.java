/** The processors. They declare properties, and put a flow of the core together. */
package io.datatransform.nifi;
