/** What the processors share: settings, common properties, and the delivery of FlowFiles. */
package io.datatransform.nifi.support;
