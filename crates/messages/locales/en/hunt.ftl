### The search: what stops it, what it leaves out, and the mistakes that any problem can have.

SearchError-NoReference = there is no reference program to give the right answers
    .help = name an accepted solution with --against, or as `reference` in the problem file
-checker-contract = it is run as `CHECKER INPUT OUTPUT EXPECTED`, and exits with 0 for right and 1 for wrong; or else as Kattis runs one
SearchError-CheckerFailed = the checker failed: { $last_line }
    .help = { -checker-contract }
SearchError-CheckerFailedSilently = the checker failed: it crashed or took too long
    .help = { -checker-contract }
SearchError-AllDropped = nothing could be tested: every case was dropped, because { $reason }
    .help = check that it runs on the samples, and that it reads standard input
SearchError-WrongReference = reference { $number } is wrong on sample { $sample }: it should print `{ $expected }`, but prints `{ $got }`
    .help = check that it is an accepted solution of this problem, and that the output beside the sample is the statement's
SearchError-SampleNeedsChecker = the reference does not print the output of sample { $sample }; if both are right, a checker is needed
    .help = if several outputs are right, name a checker with --checker; if not, the reference is wrong
SearchError-SampleInOtherOrder = the reference gives the output of sample { $sample } in another order
    .help = if any order is right, add --unordered, or --unordered=deep for the inner lists too
SearchError-NeedsChecker = a checker is needed: the problem allows several outputs, and in { COUNT($cases, "case") } the program's is not the reference's
    .help = no other failure was found; name a checker with --checker
SearchError-TakesNoGenerator = this problem takes no generator
-generator-contract = it is run as `GENERATOR SEED SIZE`, and prints one valid input
SearchError-GeneratorFailed = the generator gave no input for the seed { $seed } and the size { $size }. { $last_line }
    .help = { -generator-contract }
SearchError-BadlyGenerated = the generator's input for the seed { $seed } and the size { $size } does not fit the problem: { $fault }
    .help = { -generator-contract }
CheckerVerdict-Refused = the checker says: { $first_line }

Dropped-Invalid = the validator refused it
Dropped-ReferenceCrashed = the reference crashed
Dropped-ReferenceTooSlow = the reference took too long
Dropped-ReferenceSilent = the reference printed nothing
Dropped-ReferencesDisagree = the references disagree, so it is probably not valid
Dropped-RuledOut = a promise rules out its answer
Dropped-NeedsChecker = only a checker could judge the output
Dropped-ShallowStack = the recursion went deeper than a browser's stack, which is far smaller than a judge's
Dropped-UnlikeSamples = the two programs differ, but seem only to say in different ways that there is no answer, such as 0, -1 or 987654321

mistake-state-left-over = Each of these cases is answered rightly alone, so something from one is still there in the next: a queue that an early return left full, a table of times or visits that is not cleared everywhere, or a counter or flag that is set only once.
mistake-later-cases-unanswered = It stops before the last case. Look for a `return`, `break` or `exit` that should end only the present case.
mistake-extra-output = The right answer is there, but so is other text, such as a prompt or debugging output, perhaps from inside a loop. Print only the answer, and send anything else to standard error.
mistake-nonzero-exit-status = The answer is right, but then the program exits with a status other than 0, which a judge takes for a crash. End with `return 0` or `exit(0)`; in C, `main` must return an `int`.
mistake-no-answer-misprinted = The answers are right where there is one. Where there is none it always prints the same other thing: check the spelling, and that this case is handled at all.

## Why a program is too slow or too large. Problems replace the last three.

SlownessHint-EndlessLoop = a loop that never ends: a cell that is never marked, or no way out when there is no answer
SlownessHint-CostlyLine = a line that goes through a whole list or array each time that it runs, to search, clear, copy or shift it
SlownessHint-FixedCost = work that is the same for every input, such as filling an array that is far larger than any case needs
SlownessHint-Explosion = marking a cell when it is taken from the queue, not when it is added, or trying every route by recursion
SlownessHint-RepeatedWork = searching or scanning the whole grid again for each cell or each step
SlownessHint-HeavyCells = an object or a copy of the grid for each state, or slow reading of the input
