### The exceptions and warnings of the Python module. A `$name` is that of an argument.

PythonNote-Placed = line { $line }, column { $column }: { $message }
PythonNote-WithHelp = { $message }; { $help }

ArrayFault-Ragged = the rows of `{ $name }` differ in length
ArrayFault-Masked = `{ $name }` has masked items
    .help = say what those cells are, as with `.filled(True)`
ArrayFault-NotAnArray = `{ $name }` must be an array or a list, not { $kind }
ArrayFault-NotIntegers = `{ $name }` must hold booleans or integers, not { $dtype }
    .help = a comparison such as `image < 0.5` makes a grid, and a cell is two integers

GridFault-NotTwoAxes = `{ $name }` must have two dimensions, but its shape is { $shape }
GridFault-BadSize = `{ $name }` has the shape { $shape }, but { $error }
GridFault-OtherShape = `{ $name }` has the shape { $shape }, but the grid's is ({ $rows }, { $columns })

PlaceFault-NotACell = `{ $name }` must be one cell, as (row, column), not { $value }
PlaceFault-NeitherCellsNorMask = `{ $name }` has the shape { $shape }, so it is neither a list of (row, column) cells nor a mask of the grid's shape ({ $rows }, { $columns })
    .help = `np.argwhere` lists the cells of a mask
PlaceFault-CellsOrMask = the grid has two columns, so `{ $name }` could be a list of cells or a mask
    .help = give cells as tuples, or a mask as booleans
PlaceFault-CellsOrAxes = `{ $name }` is a tuple of two arrays, which could be two cells or the rows and the columns that `np.nonzero` gives
    .help = put cells in a list, or use `np.argwhere`
PlaceFault-Outside = the cell ({ $row }, { $column }) of `{ $name }` is outside the { $size } grid
    .help = cells are (row, column), counted from 0

PuzzleFault-Overlap = the cell { $cell } is in both `{ $one }` and `{ $other }`
PuzzleFault-NoSwans = `swans` has no cell
    .help = give the swans, or ask for ice_gone=True
PuzzleFault-NoGoal = `goal` has no cell
    .help = give a goal, or exit='border' or exit='outside'
PuzzleFault-NeedlessGoal = the way out is the border here, so there is no `goal`
    .help = leave out one of `goal` and `exit`
PuzzleFault-NotProven = { $presses } is the best that was found, and it is not proven to be the fewest

RuleFault-UnknownProblem = { $error }
    .help = the catalogue has { $names }
RuleFault-UnknownRule = there is no rule { $name }
    .help = the rules are { $names }
RuleFault-DoesNotApply = `{ $name }` does not apply to { $problem } as it is asked here
RuleFault-Unexpected = `{ $name }` must be { $expected }, not { $value }
RuleFault-BadStamp = `stamp` cannot be used: { $fault }

Expected-Truth = True or False
Expected-Between = an integer from { $least } to { $most }
Expected-CountOrAny = a positive integer or 'any'
Expected-Text = str or bytes
Expected-OneOf = one of { $choices }

TextNote-SkippedTitle = { InputNote-SkippedTitle }
