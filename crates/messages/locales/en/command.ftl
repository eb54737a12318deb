### The command's own errors, warnings and notes.

Stop-Interrupted = interrupted
Stop-CannotPrint = cannot write the output: { $cause }
Stop-RefereeDoesNotBuild = the { $role } does not build
    .help = the compiler's words are above
MemoryError-Refused = there is not enough memory
    .help = free some, raise any limit on it, or ask for something smaller
MemoryError-ForInput = there is not enough memory for this input
    .help = free some, raise any limit on it, or use a smaller grid or fewer cases
MemoryError-ForProof = there is not enough memory for this proof
    .help = free some, or raise any limit on it
PlayError-NoTerminal = --play needs a terminal
    .help = leave it out, or write the replay with --out FILE.gif

## A command line that does not parse.

-see-help = --help shows the usage
UsageError-Unknown = unexpected argument `{ $word }`
    .help = { -see-help }
UsageError-Misspelt = unexpected argument `{ $word }`
    .help = did you mean `{ $meant }`?
UsageError-Missing = these are required: { $arguments }
    .help = { -see-help }
UsageError-NoValue = `{ $flag }` needs a value
    .help = { -see-help }
UsageError-NeedlessValue = unexpected value `{ $value }` for `{ $flag }`
    .help = { -see-help }
UsageError-NotAChoice = invalid value `{ $value }` for `{ $flag }`
    .help = give one of { $choices }
UsageError-BadValue = invalid value `{ $value }` for `{ $flag }`: { $reason }
UsageError-NotANumber = give a whole number in its range
    .help = { -see-help }
UsageError-Repeated = `{ $flag }` can be given only once
UsageError-Conflict = `{ $flag }` cannot be used with `{ $other }`
UsageError-Other = cannot make sense of the command line
    .help = { -see-help }
ValueHint-Size = give the rows and the columns, as in 20x30
ValueHint-Marker = give ROW,COLUMN, both counted from 1, as in 3,14; or a colour, as '#ed1c24' or one of { $colours }
ValueHint-Width = give a number of pixels from { $least } to { $most }
ValueHint-HowMany = give a number from 1, or `any`
ValueHint-Time = give a time of up to a day, such as 2, 1.5s or 500ms
ValueHint-Memory = give from 1 to 1000000 MiB, such as 256, 256M or 1G
ValueHint-Judge = give one of { $names }

## Problems, rules and cases.

NoSuchProblem-IsFile = { $error }
    .help = a problem file serves `test`, `gen`, `export` and `list`; its reference gives the answers
NoSuchProblem-OtherNumber = problem { $number } is not in the catalogue
    .help = test it by its samples and an accepted solution: gridtide test --like sample.in --against accepted.cpp SOURCE
NoSuchProblem-Misspelt = { $error }
    .help = did you mean `{ $meant }`? `gridtide list` shows every problem
NoSuchProblem-Unknown = { $error }
    .help = the first argument is one of { $names }; `gridtide list` describes them
RuleError-DoesNotApply = --{ $flag } does not apply to { $problem } as it is asked here
    .help = it is of the { $family } family; `gridtide solve --help` lists each family's flags
MapFlagError-NotAMap = --{ $flag } is for a map or an image, but { $file } is text
    .help = a text has its markers in it, so leave the flag out; a text map in other letters takes --legend
MapFlagError-OtherFamily = --{ $flag } does not apply to { $problem }
    .help = escape takes --start, --goal and --source, and thaw takes --swan
CaseError-NoSuchCase = there is no case { $number }
    .help = the input has { COUNT($cases, "case") }

## Files.

InputNote-Waiting = Waiting for the { $problem } grid on standard input. Type or paste it, then press { $is_windows ->
        [yes] Ctrl-Z and Enter
       *[no] Ctrl-D
    }.
InputNote-CannotOpen = cannot open { $file }: { $cause }
    .help = name a file, or leave it out to read standard input
InputNote-SkippedTitle = skipped this line as a title
InputNote-Read = Read { $mib } MiB
InputNote-ReadOf = Read { $mib } of { $total } MiB
OutputError-CannotWrite = cannot write { $path }: { $cause }
    .help = choose another place for it
OutputError-IsInput = it is also an input
OutputError-IsFolder = it is a folder
OutputError-NoFolder = its folder does not exist
FolderError-NotEmpty = cannot write to { $path }: it is not empty, and nothing is ever overwritten
    .help = name a new or empty folder
FolderError-CannotWrite = cannot write to { $path }: { $cause }
    .help = name a new or empty folder

## Single verbs.

SolveNote-StrictMap = --strict is for a judge's text, not for a map
    .help = leave it out
SolveNote-AtLeast = Solving: the answer is at least { $bound }
SolveNote-NotProven = { $presses } is the best that was found, and it is not proven to be the fewest
    .help = this board has too many solutions to try them all
ExplainNote-OnlyFirstDrawn = only the first of { $cases } cases is drawn
    .help = pick another with --case
OutputNote-Wrote = Wrote { $path }
OutputNote-WroteTimes = Wrote { $path }. { $title }, or -1 for never.
OutputNote-NotAStill = a heat map cannot be written to { $path }
    .help = end the name in .png or .svg
OutputNote-Unused = --{ $flag } changes nothing here
    .help = --width is for a .png, .svg or .gif, and --times for a .npy, a .csv or --heat-map
ProofFileError-NotGiven = give the input, and then its proof
    .help = { -how-to-write-a-proof }
ProofFileError-Unreadable = cannot read the proof: { $cause }
    .help = { -how-to-write-a-proof }
ProofFileError-TooLarge = a proof may have at most 1 GiB
ProofFileError-WrongCount = this file has { COUNT($proofs, "proof") } for { COUNT($cases, "case") }
    .help = pick a case with --case
-test-usage = give PROBLEM SOURCE, or PROBLEM -- COMMAND; --like SAMPLE takes the place of PROBLEM
TestUsage-NoProblem = no problem is named
    .help = { -test-usage }
TestUsage-NoProgram = there is no program to test
    .help = { -test-usage }
TestUsage-SeveralPrograms = both a source and a command are named
    .help = { -test-usage }
TestUsage-NoSchema = { $flag } is for a problem from --like, or from a problem file of version 2
TestUsage-OnlyOneSource = { $flag } is for one source, not for several or a folder
TestUsage-UnknownOutput = cannot tell what to write to { $path }
    .help = name a file that ends in .html for a page, or in .csv for a sheet
Watching-Waiting = Save { $path } to test it again. Ctrl-C ends this.
Watching-Saved = { $path } was saved.
FolderFault-Empty = this folder has no file to test
FolderFault-TooManyFiles = this folder has more than { $most } files
    .help = name the folder that holds only the submissions
LikeFault-NoFunction = --function is given, but the problem's inputs are a program's text and not a function's arguments
    .help = paste the examples as the site shows them, and name a reference that is a function with --against
LikeFault-NoGridFits = no grid like the samples fits into { $size }, or that is more than 2^24 cells
    .help = give another --max-size
LikeFault-SampleBreaks = sample { $sample } breaks the promise `{ $promise }`
NoSamples-InFolder = there is no sample in this folder
    .help = name them like `1.in` or `input1.txt`, or give each file with --like
GivenInput-BreaksPromise = this input breaks the promise `{ $promise }`, so the judge may not have it
GivenInput-Invalid = no judge would give this case
    .help = `gridtide list PROBLEM` has the rules and the limits
NewFile-NotToml = { $path } does not end in .toml
    .help = name the file to write, and give the samples with --like
NewFile-Exists = { $path } already exists
    .help = it may hold your corrections, so remove it yourself or choose another name
NewFile-CheckLayout = the samples do not settle the layout
    .help = compare `input` with the statement, or give --statement
NewFile-Wrote = Wrote { $path }. Check its limits against the statement, then: gridtide test { $path } SOURCE
