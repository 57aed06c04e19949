/** What a method pays: the ledger, the units and the budget. */
@NullMarked
package org.zobench.oracle;

import org.jspecify.annotations.NullMarked;
