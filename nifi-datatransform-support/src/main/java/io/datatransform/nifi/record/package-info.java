/** NiFi's Record Readers as a source, and its Record Writers as a sink. */
package io.datatransform.nifi.record;
