/** What a dry run, a sample or a pipeline's tests have found, in the words that Verify and the command line share. */
package io.datatransform.core.report;
