/** Steps that describe a connection or a host name. */
package io.datatransform.core.steps.network;
