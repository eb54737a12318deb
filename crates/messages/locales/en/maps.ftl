### Maps and images that cannot be read, and markers that do not suit them.

-save-map-again = check that it opens in another program, and save it again

MapError-NotAMap = this is not a map or an image
    .help = give a Moving AI .map, a PNG, a PGM or a PBM; a text comes alone
MapError-NotText = --legend is for a text map, but this is an image or a Moving AI map
    .help = leave it out, and give markers as ROW,COLUMN or by their colours
MapError-TextTooLarge = a text map with a legend may have at most 2^28 bytes or cells
    .help = write it in the problem's own letters, which have no such limit
MapError-DamagedMap = this map is damaged: at line { $line }, { $fault }
    .help = { -save-map-again }
MapError-DamagedImage = this image is damaged: { $fault }
    .help = { -save-map-again }
MapError-TooLarge = this map is too large: by its header it has { $rows } rows of { $columns } cells, but the limit here is { $limit } cells
    .help = `solve` takes 2^32 cells, and `explain` and `verify` take 2^24; --cell-size makes fewer cells of an image
MapError-Unsupported = this is a { $format } image, which gridtide does not read
    .help = save it as a PNG; gridtide reads PNG, PBM, PGM and PPM images, and Moving AI maps
MapError-Io = cannot read the map: { $error }
    .help = { -save-map-again }
MapError-Engine = { $error }
    .help = { -save-map-again }

MovingAiFault-BadHeader = it should be `height H`, `width W` or `map`
MovingAiFault-NoSize = no height and width have been given
MovingAiFault-TooFewRows = it ends after { COUNT($found, "row") }, but the header says { $rows }
MovingAiFault-TooManyRows = it has more rows than the header's { $rows }
MovingAiFault-WrongWidth = this row has { COUNT($found, "cell") }, but the header says { $columns }
MovingAiFault-UnknownLetter = column { $column } is `{ $letter }`, not one of `.GS` or `@OTW`
MovingAiFault-EndlessBlanks = there is no end to the blank lines

ImageFault-BadWhite = its white is { $white }, not from 1 to 65535
ImageFault-AboveWhite = a pixel is { $value }, but white is { $white }
ImageFault-NotABit = a pixel is not 0 or 1
ImageFault-NotANumber = something else stands where a number should
ImageFault-TooFewPixels = it ends before its last pixel
ImageFault-TooManyPixels = it has more pixels than its header says
ImageFault-EndlessBlanks = there is no end to its blanks or its comment
ImageFault-TooFewRows = it has too few rows
ImageFault-RowsTooLong = its header claims rows of more than 64 MiB
ImageFault-EndsTooSoon = it ends too soon
ImageFault-BadPng = { $detail }

SetupFault-NeedsOneMap = { $problem } takes one map
    .help = see `gridtide solve --help`
SetupFault-NeedsTwoImages = { $problem } takes two images: the matrix and its target
    .help = see `gridtide solve --help`
SetupFault-Legend = { $fault }
SetupFault-NoStamp = an image does not say what a press flips
    .help = give a --stamp
SetupFault-NoSwans = a map has no swans of its own
    .help = give --swan ROW,COLUMN for each, or --swan with their colour, or swan= in the --legend; or ask for --ice-gone
SetupFault-NoStart = a map has no start of its own
    .help = give --start ROW,COLUMN, or --start with its colour, or start= in the --legend
SetupFault-SeveralStarts = the map has { $count } starts, such as at { $first } and at { $second }
    .help = choose one, as with --start { $first }
SetupFault-NoGoal = a map has no goal of its own
    .help = give --goal ROW,COLUMN, or --goal with its colour, or goal= in the --legend; or --exit border
SetupFault-NeedlessGoal = the way out is the border here, so there is no --goal
    .help = leave it out, or add --exit den
SetupFault-NoSuchColour = the map has nothing in the colour of { $marker }
    .help = a name takes any strong colour of that hue; give a pale or a dull one by its numbers, as in '#ffc0cb'
SetupFault-SameColour = { $colour } is given for two kinds of marker
    .help = draw each kind in a colour of its own
SetupFault-DotInWall = every cell of the dot of { $marker } at { $cell } also holds some wall
    .help = give a smaller --cell-size, or draw the dot further from the wall
SetupFault-RockSizeDiffers = the grids differ in size: one is { $map } and the other is { $rock }
    .help = the --rock-map must have the map's size
SetupFault-SourceOnMarker = { $marker } is also the start or a goal
    .help = move one of them
SetupFault-Outside = { $marker } is outside the { $size } map
    .help = it has { $rows } rows and { $columns } columns, and the row comes first
SetupFault-OutsideCells = { $marker } is outside the map, which is { $size } in cells of { $pixels } pixels
    .help = markers count cells and not pixels; that pixel is in the cell { $scaled }
SetupFault-OnWall = { $marker } is on a wall
    .help = dark is blocked, which --invert and --threshold change
SetupFault-OnWallNearOpenCell = { $marker } is on a wall
    .help = the nearest open cell is { $nearest }; { SetupFault-OnWall.help }

LegendFault-NotAnEntry = `{ $text }` is not a name with its letters, as in wall=#,start=@,goal=E
LegendFault-UnknownName = a map of { $problem } has no `{ $name }`
    .help = a --legend may name { $names }
LegendFault-TooLong = a legend may have at most { $most } characters
LegendFault-TwoMeanings = the --legend gives `{ $letter }` two meanings
    .help = give each letter once

MapWarning-UnusedColours = no marker uses these strong colours, so they count only as dark or light: { $patches }
    .help = if one is a marker, give its name to --start, --goal, --source or --swan
MapWarning-ShutIn = the { $colour } dot at { $cell } is shut in by dark cells
    .help = an outline is a wall, so draw the dot without one; on a dark background, add --invert
MapWarning-SkippedSpaces = the spaces in this map were skipped
    .help = if they are open cells, add a space to their letters in the --legend, as in 'open=. '
MapWarning-SkippedTitle = { InputNote-SkippedTitle }
Patch-Of = { $colour } ({ COUNT($pixels, "pixel") }, first at { $first })
