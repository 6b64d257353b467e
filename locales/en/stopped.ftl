## A study that was interrupted.

stopped-partial = interrupted: these results are partial, and cover only the battles that were finished, which may leave out some layouts
stopped-title = { $name }: an unfinished study
stopped-verdict = The study was stopped before it had an answer. These are the odds of the matches that it had tried; the best of many rough results is flattered by its dice.
stopped-fought = What had been fought
stopped-match = Match
stopped-wins = Side { $side } wins
