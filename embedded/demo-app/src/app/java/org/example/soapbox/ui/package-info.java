/** What the screens share: their frame, rows and wording. */
package org.example.soapbox.ui;
