/** The switches of the seeded bugs. The file bugs.json says how each one shows. */
package org.example.soapbox.bugs;
