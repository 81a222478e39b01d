/** Steps that look an IP address up in the user's MaxMind DB files. */
package io.datatransform.core.steps.geoip;
