### Reports: on a test, an answer, a problem and a test set.

Quantity-Seconds = { $seconds } s
Quantity-Mib = { $mib } MiB
Severity-Error = error
Severity-Warning = warning
Severity-Help = help

## The status line of a test.

Status-Building = Compiling
Status-Searching = Trying case { $number } of { $cases }
Status-Shrinking = Shrinking a failing case: { $dimensions } after { COUNT($runs, "run") }
Status-Diagnosing = Looking for the mistake: { COUNT($runs, "run") }

## What follows the verdict. A full stop is added.

Outcome-NoFailure = no failure was found in { COUNT($cases, "case") }
Outcome-Late = every answer was right in { COUNT($cases, "case") }, but the time is near the limit
Outcome-DoesNotBuild = the program does not build
Outcome-WrongOutput = the output is not the expected one
Outcome-Complaint = { $reason }
Outcome-OutOfTime = it needs more than { $limit } of CPU time, as a second run confirmed
Outcome-Idle = it sleeps or waits for more than { $limit }, as a second run confirmed
Outcome-OutOfMemory = it needs more than { $limit }
Outcome-OutOfOutput = it prints more than { $limit }
Outcome-Exit = it exits with status { $status }
Outcome-Signal = it dies of { $number ->
        [4] an illegal instruction
        [6] an abort
        [8] an arithmetic fault
        [11] a segmentation fault
       *[other] a signal
    } (signal { $number })

## The rest of a test's report.

Provenance-Found = Found by { $case }.
Provenance-FoundAndShrunk = Found by { $case }, and shrunk from { $from } to { $to }.
FailingCase-Given = the given case
FailingCase-Earlier = an input that broke it before
FailingCase-Sample = case { $number }, a sample
FailingCase-EdgeCase = case { $number }, which aims at a known trap
FailingCase-ManyCases = case { $number }, an input with many cases
FailingCase-Tiny = case { $number }, one of the tiniest
FailingCase-Generated = case { $number }, which the generator prints for `{ $seed } { $size }`
FailingCase-Variant = case { $number }, a small change to a valid one
FailingCase-Random = case { $number }, of the shape `{ $shape }`
FailingCase-AtLimits = case { $number }, the shape `{ $shape }` at the judge's limits

Assumed-FromSamples = Assumed from the samples
Assumed-FromStatement = Read from the statement
Assumed-Layout = the input is laid out as
Assumed-AnyText = nothing: the generator makes every case
Assumed-Rival = the samples can also be read as
Assumed-LayoutInDoubt = that may well be wrong, so check it against the statement
Assumed-Promises = every case keeps to
Assumed-Guesses = these may be promises or chance, so cases are tried with and without each
Assumed-NothingRead = no bounds were found in it
Assumed-Contradicted = these were left out, since a sample breaks them
Assumed-Unchecked = these were not understood, so cases may break them
Assumed-Limits = the limits are { $time } and { $memory }
Assumed-Tolerance = decimals may differ by { $tolerance }
Assumed-Answers = an answer may be { $answers }
Assumed-SeveralOutputs = several outputs may be right, which only a checker can judge
Assumed-Unordered = an answer's elements may come in any order{ $depth ->
        [deep] , and so may those of its inner lists
       *[outer] {""}
    }
TestNote-Used = It used at most { $time } and { $memory }.
TestNote-UsedTime = It used at most { $time }.
TestNote-Limits = The limits are { $time } and { $memory }.
TestNote-LimitsFor = The limits for { $language } are { $time } and { $memory }.
TestNote-Dropped = { COUNT($cases, "case") } dropped, each because { $reason }.
TestNote-MostlyDropped = most cases were dropped ({ $dropped } of { $cases }), so this verdict says little
    .help = the problem probably promises something that the format does not; `gridtide new` writes a file to correct
TestNote-Input = Input
TestNote-SavedAs = (saved as { $path })
TestNote-SaveHint = --save FILE writes all of it.
TestNote-Expected = Expected
TestNote-Got = Got
TestNote-Nothing = nothing
TestNote-StandardError = Standard error
TestNote-DebugOutput = Debug output
TestNote-DebugOutputAndErrors = Debug output and errors
TestNote-ReturnsNothing = The function returned nothing. Its answer is what it returns, not what it prints.
Cut-MoreLines = { COUNT($lines, "more line") }
TestNote-UnknownMistake = The mistake is not a known one.
TestNote-AlsoOther = Something else is wrong too: { $others ->
        [1] another counterexample follows
       *[other] two more counterexamples follow
    } below.
TestNote-OtherHeading = Counterexample { $number }, which fails in another way: { $verdict }
TestNote-NoneFinished = It did not finish any case.
TestNote-FinishedRight = Every answer that it finished was right ({ COUNT($runs, "run") }).
TestNote-AlsoWrong = It is also wrong: of { COUNT($runs, "run") } that finished, { $wrong } gave a wrong answer.
TestNote-DoubtHeading = Check that this case is allowed
TestNote-DoubtAdvice = If the statement rules this input out, the program may be right. No failure in less doubt was found.
TestNote-EarlierHeading = Inputs that broke it before: { $passed } of { $inputs } now pass
TestNote-NowPasses = - now passes: { $input }
TestNote-StillFails = - still fails ({ $verdict }): { $input }
OpenQuestion-Order = Does the order matter? The answer has the right values in another order.
OpenQuestion-Answer = May an answer be `{ $word }`? No sample has an answer of this kind.
OpenQuestion-Reading = Is the input laid out as the statement says? The samples leave that open.
OpenQuestion-Unchecked = Does it keep to this sentence of the statement, which was not understood? { $sentence }
Remedy-Flag = If not, add: --promise { $promise }
Remedy-Line = If not, move line { $line } of the problem file from `guesses` to `promises`.
Remedy-Layout = If not, give --statement, or correct `input` in the file that `gridtide new` writes.
Remedy-Validator = If not, name a program that refuses such inputs with --validator.
Remedy-Unordered = If not, add: { $flag }
BoardNote-Heading = The same as a grid
BoardNote-Answers = The answers as grids
BoardNote-Mark = { $mark } is the cell at { $down } down and { $across } across

FindingNote-MistakeHeading = Mistake: { $name }
FindingNote-Confirmed = The program bore this out on { $probes } fresh cases.
FindingNote-ReadsFile = It opens the file { $name } instead of reading standard input. A judge has no such file, so remove that line.
FindingNote-WritesFile = It writes to the file { $name } and prints nothing. A judge reads only standard output, so remove the line that opens the file.
FindingNote-StackOverflow = The stack overflows its { $stack }. The usual causes are a recursive fill, which goes as deep as the longest winding channel, and a large local array. Use a stack or a queue of your own, or a global array. If your judge allows more stack, say so with --stack-limit.
FindingNote-StackFillsMemory = Most of that memory is the stack. The usual causes are recursion that never ends, as when a cell is not marked before the call, and a recursive fill of a very large area. Check the marks, or use a stack or a queue of your own.
FindingNote-RecursionLimit = It runs into Python's limit on recursion. A recursive fill goes as deep as the longest winding channel. Raising the limit with sys.setrecursionlimit may only move the crash, so use a list or a deque of your own.
FindingNote-ListAsQueue = It uses a list or an array as its queue, so that taking the first element moves all the others. Use a real queue, such as `collections.deque` with `popleft`, `ArrayDeque` or `std::queue`, or keep the index of the next element.
FindingNote-CrashHeading = Where it crashes
FindingNote-Sanitizers = The sanitizers say: { $fault }
FindingNote-OnlyWhenHeading = When it crashes
FindingNote-OnlyWhen = Only when { $feature }. Of { COUNT($without, "case") } where that is not so, none crashed in this way.
FindingNote-HotLineHeading = Where the { $is_memory ->
        [yes] memory
       *[no] time
    } goes
FindingNote-HotLine = This line takes { $percent }% of the { $is_memory ->
        [yes] memory
       *[no] time
    }. { $runs }
Frequency-PerCell = It ran { $times } times for each cell of a case of size { $dimensions }{ $was_stopped ->
        [yes] , before that run was stopped.
       *[no] .
    }
Frequency-InAll = It ran { COUNT($times, "time") } in all, in a case of size { $dimensions }{ $was_stopped ->
        [yes] , before that run was stopped.
       *[no] .
    }
FindingNote-SourceLine = line { $number }: { $text }
FindingNote-GrowthHeading = Growth
FindingNote-Hangs = It does not finish even on this tiny case.
FindingNote-Explodes = The cost leaps at a size that is far too small for that.
FindingNote-Power = The cost grows as the number of cells to the power { $power }, where 1 is the best there is.
FindingNote-UsualCause = The usual cause is { $cause }.
FindingNote-FlakyHeading = The result varies
FindingNote-Flaky = This case does not always give this result: { $unlike } of { COUNT($runs, "more run") } differed, and one of them { $other }. The usual causes are a variable or an array that is read before it is set, an index out of range, the order of a set or a hash table, and random numbers.
OtherRun-Right = was right
OtherRun-Printed = printed `{ $output }`
OtherRun-Ended = ended in { $verdict }
FindingNote-NearLimitHeading = Near the limit
FindingNote-NearLimit = Its slowest case, of size { $dimensions }, takes { $time } here against a limit of { $limit }. This machine is not the judge's, so it may pass at the judge. If it was rejected there for time, this is why.
FindingNote-TextbookTime = The textbook method, compiled, takes { $time } for that case here.
FindingNote-ReferenceTime = The reference takes { $time } for that case here.
FindingNote-FasterRuntimeHeading = Try { $name }
FindingNote-FasterRuntime = Under { $name } the same source takes { $time } for that case. Submit it as { $name } if the judge has that, and test it with `--python pypy3`.
FindingNote-MaybeFasterRuntime = { $name } often runs such loops several times as fast. Submit it as { $name } if the judge has that; once it is installed here, test with `--python pypy3`.

PictureNote-DivergenceHeading = Where it parts from the rules
PictureNote-SameGrids = Its grid is right all the way to { $step }. Only what it concludes there is wrong.
PictureNote-Diverges = At { $step }.
PictureNote-RulesStopFirst = At { $step }: the rules stop before it, and the program goes on.
PictureNote-ProgramStopsFirst = At { $step }: the program stops before it, and the rules go on.
PictureNote-Rules = The rules
PictureNote-Program = The program
PictureNote-Why = Why the answer is { $answer }
PictureNote-WhyInCase = Why the answer to case { $number } is { $answer }
PictureNote-Replay = Replay
PictureNote-SaveFirst = after a run with --save FILE

## Explanations and proofs.

AnswerNote-CaseOf = Case { $number } of { $cases }
AnswerNote-InCase = case { $number }
AnswerNote-Valid = valid
AnswerNote-Invalid = invalid

## The description of a problem.

Listing-Input = Input:
Listing-Limits = The judge's limits:
Listing-LimitValues = { $sizes } cells, { $time }, { $memory }
Listing-Allowances = `gridtide test` treats each language as { $judge } does ({ $source }).
Listing-Mistakes = Known mistakes for `gridtide test`:
Listing-Shapes = Shapes for `gridtide gen`:
