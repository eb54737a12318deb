### The table of many programs.

Column-Source = Source
Column-Verdict = Verdict
Column-Mistake = Mistake
Column-Size = Size
Column-Time = Time
Column-Seconds = Seconds
Column-Input = Input
Column-Expected = Expected
Column-Got = Got
Column-Remark = Remark
Column-Line = Line

ClassNote-Title = Results
ClassNote-TitleFor = Results for { $name }
ClassNote-Totals = { $accepted } accepted, { $failed } failed, { $untested } not tested.
ClassNote-Unfinished = The run was stopped with { COUNT($left, "file") } to go.
ClassNote-Unnamed = unnamed { $number }
ClassNote-Group = { $name }: { COUNT($programs, "program") }
ClassNote-SameAnswer = They give the same wrong answer for one input.
ClassNote-InDoubt = ? marks a failure on an input that the statement may rule out, or in an order that it may allow. That program's own report says what to check.
ClassNote-OnlySuspect = A line with ? is only a suspect: an edit there helps, but does not repair the program.
ClassNote-NotTested = Not tested
