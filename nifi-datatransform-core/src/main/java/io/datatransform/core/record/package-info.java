/** The record model: immutable values that point at their own bytes, places in a record, errors, and limits. */
package io.datatransform.core.record;
