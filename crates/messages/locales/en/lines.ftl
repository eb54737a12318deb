### The line of a fault, and what the inputs that crash a program share.

Locating-Trying = Looking for the line
Locating-Verifying = Testing an edit on fresh cases
LocateWarning-Stopped = the search for the line had to stop: { $cause }

LineNote-Heading = Look at line { $line }
LineNote-SuspectHeading = A suspect: line { $line }
LineNote-OtherHeading = Or else line { $line }
LineNote-IfAllowed = This holds only if the problem allows the input above.
LineNote-NoRepair = No small edit repairs the whole program, so the fault may lie elsewhere.
LineNote-Crashes = The program crashes here.
LineNote-FixHint = Try to find the edit yourself. --fix shows it.
LineNote-FixHeading = The fix
LineNote-NoFix = No small edit was found that repairs the program.
LineNote-NotSearched = No edit was tried. That is done in Python, Java, C, C++ and JavaScript, for a program that fails in the same way each time and does not merely run out of time, memory or stack.
LineNote-NeedsOtherEdit = A counterexample for the other edit

EditOutcome-Repairs = After a small edit here, the program passed a fresh search of { COUNT($cases, "case") }.
EditOutcome-RepairsWith = After small edits here and on line { $other }, the program passed a fresh search of { COUNT($cases, "case") }.
EditOutcome-RepairsTwice = After two small edits here, the program passed a fresh search of { COUNT($cases, "case") }.
EditOutcome-AlsoPasses = A less likely edit here passes { COUNT($cases, "small case") } too.
EditOutcome-PassesAtHand = After a small edit here, the program passes all of { COUNT($cases, "small case") }, but a whole search still ends in { $verdict }.
EditOutcome-Helps = A small edit here mends { $cured } of { COUNT($failing, "failing case") }, and breaks none that pass.
EditOutcome-MostlyHelps = A small edit here mends { $cured } of { COUNT($failing, "failing case") }, but breaks { $broken } of { $passing } that pass.

## Each follows "Only when".

Circumstance-NoAnswer = there is no answer
Circumstance-SeveralCases = the input has several cases
Circumstance-Large = the input is large, and the smallest that was found has the size { $dimensions }
Feature-OneRow = the grid has one row
Feature-OneColumn = the grid has one column
Feature-OneCell = the grid has one cell
Feature-Thin = the grid has one row or one column
Feature-Tall = the grid has more rows than columns
Feature-Wide = the grid has more columns than rows
Feature-Oblong = the grid is not square
Feature-Lacks = the grid has no `{ $symbol }`
Feature-Has = the grid has a `{ $symbol }`
Feature-Several = the grid has more than one `{ $symbol }`
Feature-OnFirstRow = the first row has a `{ $symbol }`
Feature-OnLastRow = the last row has a `{ $symbol }`
Feature-OnFirstColumn = the first column has a `{ $symbol }`
Feature-OnLastColumn = the last column has a `{ $symbol }`
Feature-OnLastRowOrColumn = the last row or the last column has a `{ $symbol }`
Feature-OnBorder = the border has a `{ $symbol }`
