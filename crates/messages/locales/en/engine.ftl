### Grids, puzzles and stamps that the engine refuses.

cell-position = row { $row }, column { $column }

EngineError-Empty = a grid needs at least one row and one column
EngineError-TooLarge = a grid may have at most 2^32 cells
EngineError-TooLargeToExplain = a grid may have at most 2^24 cells to be explained
EngineError-SizesDiffer = the grids differ in size: one is { $one } and the other is { $other }
EngineError-Outside = { $cell } is outside the { $size } grid
EngineError-Occupied = { $cell } holds two things at once
EngineError-BadStamp = { $reason }
EngineError-TooLargeToClip = with clipped presses a board may have 2^24 cells, and 8192 in its border strip
EngineError-OutOfMemory = there is not enough memory for this grid
EngineError-TooLargeToTime = a grid may have at most 2^31 cells for its arrival times
EngineError-WrongLength = a slice of { COUNT($length, "item") } does not have one for each cell of a { $size } grid
EngineError-Cancelled = the work was cancelled

StampFault-NotBinaryRows = a stamp is rows of 0 and 1 with / between them
StampFault-UnevenRows = the rows of a stamp must have one length
StampFault-NoCells = a stamp needs at least one 1
StampFault-TooLarge = a stamp may have at most 65,536 cells
StampFault-NoCentre = a clipped stamp needs odd sides, so that it has a centre
    .help = pad the --stamp with 0s, or use --edge inside
StampFault-TooLongToClip = a clipped stamp may have sides of at most 31
    .help = give a smaller --stamp, or use --edge inside
