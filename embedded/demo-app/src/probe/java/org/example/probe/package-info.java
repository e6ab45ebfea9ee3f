/**
 * An app for the tests of the embedded device.
 * It does what is typed into it, and shows what came of that.
 */
package org.example.probe;
