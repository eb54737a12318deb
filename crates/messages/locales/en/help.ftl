### The command's help. A verb has `verb-NAME` and `notes-NAME`. A flag has `flag-VERB-ID`, or else
### `flag-ID`, where ID is its field's name.

heading-usage = Usage
heading-verbs = Commands
heading-arguments = Arguments
heading-options = Options
heading-rules = Other rules
heading-maps = Maps and images

verb-gridtide = Exact answers for grids that change step by step
notes-gridtide =
    Examples:
      gridtide test escape Main.java     Find the smallest input that breaks a program
      gridtide test --like sample.in --against accepted.cpp mine.py
                                         The same for any other grid problem
      gridtide solve escape forest.txt   Print the judge's answer
      gridtide solve 3197 < lake.txt     The judge's number works too
      gridtide explain escape forest.txt Show why that is the answer
      gridtide list thaw                 Show a problem's rules and format

    Exit status: 0 when done, also if there is no answer; 1 if the program or proof under test is wrong;
    2 for bad usage or bad input.

## Flags of several verbs.

flag-help = Print help
flag-brief-help = Print this; --help lists every option
flag-version = Print the version
flag-lang = The language of everything but JSON: { $locales } [default: the locale's]
flag-problem = A name from `gridtide list`, or the judge's number
flag-files = The judge's text, or a map or an image; two images for flip [default: standard input]
flag-json = Print one JSON object for each case
flag-case = Take only this case of a file with several, counted from 1
flag-seed = The same seed gives the same cases [default: 0]
flag-against = An accepted solution, to give the right answers; may be repeated
flag-like = A sample input of any grid problem, a folder of them, or a function's examples as the site shows them
flag-more = More samples
flag-statement = With --like, the problem's statement as pasted text, to read its limits from
flag-max_size = With --like, the limit on the rows and columns [default: the statement's, or 10x10]
flag-promise = Something that every input keeps to, such as 'N >= 3'; may be repeated
flag-function = The function to call, if a source has several that would do
flag-unordered = An answer's elements may come in any order; with `=deep`, so may those of its inner lists
flag-generator = A program that prints an input, given a seed and a size
flag-validator = A program that exits with 0 if its input is valid
flag-checker = A program that judges an output where several are right

flag-ice-gone = thaw: find the day on which all the ice is gone
flag-swans = thaw: the text has so many swans, or `any` number
flag-rock = thaw: the text may have `#` for rock, which neither melts nor lets water by
flag-exit = escape: the walk ends in a `den`, on the `border`, or one step `outside` it
flag-dens = escape: the text has so many dens, or `any` number
flag-speed = escape: the steps in a minute
flag-longest-wait = escape: find the longest wait before leaving, which may be FOREVER
flag-stamp = flip: what a press inverts, as in 010/111/010
flag-edge = flip: a press must fit `inside`, or is `clipped` at the edge as in Lights Out

flag-threshold = A pixel is dark, and so blocked, if its grey is below this [default: 128]
flag-invert = Exchange dark and light
flag-cell_size = Make each cell so many pixels wide; it is dark if any of them is
flag-legend = Read a text map in other letters, as in 'wall=#,start=@,goal=E'
flag-start = escape: where the walk starts, counted from 1, or the colour of its dot, such as blue or '#3f48cc'
flag-goal = escape: a den, or the colour of dens; may be repeated
flag-source = escape: a source of water or fire, or their colour; may be repeated
flag-swan = thaw: a swan, or a colour with a swan for each dot; may be repeated
flag-rock_map = thaw: a second map, whose dark cells are rock

## Each verb.

verb-solve = Print exactly what the judge expects
notes-solve =
    Examples:
      gridtide solve escape forest.txt
      gridtide solve 3197 < lake.txt
      gridtide solve thaw --strict test-07.in
      gridtide solve flip --stamp 010/111/010 --edge clipped board.png target.png
      gridtide solve escape floor.png --start 20,31 --goal 2,7 --source 40,55 --longest-wait
flag-solve-strict = Accept only the judge's exact format and limits
flag-solve-threads = Use at most this many threads on a large grid [default: one for each core, up to 8]

verb-explain = Show why the answer is what it is
notes-explain =
    Examples:
      gridtide explain escape forest.txt
      gridtide explain thaw lake.txt --play
      gridtide explain thaw lake.txt --out lake.html --out lake.gif
      gridtide explain escape forest.txt --out minute-3.png --step 3
      gridtide explain flip matrices.txt --out proof.json
      gridtide explain escape floor.png --start 20,31 --goal 2,7 --source 40,55 --out fire.html
flag-explain-play = Animate it in the terminal: space pauses, the arrows step, q quits
flag-explain-out = Write a page (.html), a picture (.svg, .png, .gif), the proof (.json) or each cell's time (.npy, .csv); may be repeated
flag-explain-heat_map = Draw each cell's time as a colour, with a scale (.png, .svg)
flag-explain-times = Whose times: when the water or the fire spreads, or the swans' or the walker's reach [default: spread, if anything does]
flag-explain-width = The width of pictures, from 320 to 8192 pixels
flag-explain-step = Show this day, minute or press, counted from 0
flag-explain-method = Show a textbook method at work: `queues` or `ponds` for thaw, `turns` for escape, `forced` for flip
flag-explain-json = Print the proof instead of the picture

verb-verify = Check a proof that `explain` or anyone else wrote
notes-verify =
    Example:
      gridtide explain escape forest.txt --out proof.json
      gridtide verify escape forest.txt proof.json

    Give the same rules and markers as to `explain`.
    Exit status: 0 if the proof holds, 1 if it does not, 2 if a file is malformed.
flag-verify-files = The input as `explain` takes it, or - for standard input, and then the proof

verb-test = Find the smallest input that breaks a program, and name its mistake
notes-test =
    Examples:
      gridtide test escape Main.java
      gridtide test thaw lake.py --python pypy3 --save failing.txt
      gridtide test flip flip.cpp --input failing.txt
      gridtide test 3197 -- ./a.out
      gridtide test --like samples/ --statement problem.txt --against accepted.cpp mine.py
      gridtide test --like examples.txt --against accepted.py Solution.java --watch
      gridtide test maze.toml mine.py
      gridtide test escape submissions/ --out class.html

    Every program runs with your rights: this is not a sandbox.
    Exit status: 0 if no failure was found, 1 if the program is wrong, 2 if it could not be tested.
flag-test-problem = A name from `gridtide list`, the judge's number, or a problem file; left out with --like
flag-test-source = A file in one of { $languages }; several, or a folder, give a table
flag-test-command = Any command, instead of a source file
flag-test-cases = How many cases to try [default: 3000, and fewer for a command that starts slowly]
flag-test-judge = Whose allowances for languages apply: boj, cses or uva [default: the problem's judge, or boj]
flag-test-time_limit = Exact CPU time for each case [default: the judge's for the language]
flag-test-memory_limit = Memory [default: the judge's for the language]
flag-test-stack_limit = Stack [default: the judge's for the language, mostly the memory limit]
flag-test-python = The interpreter for a Python file, such as pypy3 [default: python3]
flag-test-input = Try only this case, and shrink it if it fails
flag-test-no_shrink = Report the failing case as it was found
flag-test-fix = Also show the edit that repairs the program, as a diff; the source is not changed
flag-test-no_locate = Do not look for the line of the fault
flag-test-locate = Look for the line of each fault in a table too
flag-test-cold = Start a new process for every case; slower, with the same verdict
flag-test-save = Write the failing case to this file
flag-test-json = Print one JSON object for each program
flag-test-watch = Test again whenever the source is saved
flag-test-out = Also write the result as a page (.html) or a sheet (.csv); may be repeated
flag-test-fresh = Do not start with the inputs that broke this source before

verb-gen = Write a valid input of a named shape
notes-gen =
    Examples:
      gridtide gen escape --shape detour --size 6x8 --seed 3
      gridtide gen thaw --shape corners --size 1500x1500 > worst.txt
      gridtide gen building-fire --cases 5

    `gridtide list PROBLEM` describes a problem's shapes.
flag-gen-problem = A name from `gridtide list`, the judge's number, or a problem file
flag-gen-shape = The kind of grid [default: the problem's first]
flag-gen-size = Rows and columns, within the judge's limits or not; one number is a square, or the length of a single row [default: as near 10x10 as they allow]
flag-gen-cases = How many cases, for a problem whose input has several [default: 1]

verb-new = Write a problem file from samples, to correct and keep
notes-new =
    Example:
      gridtide new maze.toml --like sample1.in --like sample2.in --against accepted.cpp
      gridtide test maze.toml mine.py

    A problem file names programs, which `test` and `export` run with your rights.
    `new` runs the reference too, to see how it reads its input.
flag-new-file = The .toml file to write, which must not exist yet [default: standard output]
flag-new-python = The interpreter for a Python reference [default: python3]

verb-list = Show the catalogue, or one problem's rules, format, limits, known mistakes and shapes
notes-list =
    Examples:
      gridtide list
      gridtide list escape
flag-list-problem = The problem or problem file to describe [default: a line for each]
flag-list-json = Print one JSON object for each problem

verb-completions = Print a script that completes verbs, flags and problems in a shell
notes-completions =
    Examples:
      eval "$(gridtide completions bash)"
      gridtide completions fish > ~/.config/fish/completions/gridtide.fish
flag-completions-shell = The shell that is to read it: bash, elvish, fish, powershell or zsh

verb-man = Print the manual page, for `man` to show
notes-man =
    Example:
      gridtide man > gridtide.1 && man ./gridtide.1
