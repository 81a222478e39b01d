/**
 * The properties that the processors and the command line share: what each is called, means and takes, and the sources,
 * sinks and table options that their values give. NiFi's descriptors and the command line's flags are made from them.
 */
package io.datatransform.core.config;
