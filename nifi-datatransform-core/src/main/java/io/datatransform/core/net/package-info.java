/** IP addresses and what is calculated from them, for steps and scripts. Nothing here uses the network. */
package io.datatransform.core.net;
