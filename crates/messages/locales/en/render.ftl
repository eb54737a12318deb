### The controls of the replay, in a terminal and in a page.

StepError-PastTheEnd = this replay has no step { $step }
    .help = give a --step from 0 to { $last }

KeyHints-WhilePlaying = space pause   ← → step   Home End   q quit
KeyHints-WhilePaused = space play   ← → step   Home End   q quit

PageLabel-Source = { $source }, { $size } · drawn by gridtide
page-play = Play
page-pause = Pause
page-play-tip = Play or pause (space)
page-layers = Layers
page-output = What to print
page-why = Why
PageLabel-CellTip = Row { $row }, column { $column }: { $name }
page-theme = Switch between light and dark
page-theme-tip = Light or dark
page-replay = Replay
page-grid = The grid at the chosen step
page-slider = Step
page-step-back = Step back
page-step-forward = Step forward
page-zoom-out = Zoom out
page-zoom-in = Zoom in
page-fit = Fit
page-fit-tip = Show the whole grid
page-pointer-hint = Point at a cell or tap it for its times. Drag to move; scroll or pinch to zoom.
page-keys-hint = Keys: space, ← →, Home, End, + − 0, and Shift with an arrow to move.
page-needs-script = The replay needs JavaScript.
