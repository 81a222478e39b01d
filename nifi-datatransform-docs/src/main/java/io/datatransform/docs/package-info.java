/**
 * Generates the help pages inside NiFi and the manual's reference pages, from the processors and the steps. Each NAR's
 * tests call it, and fail if a committed page is out of date.
 */
package io.datatransform.docs;
