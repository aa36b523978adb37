### The tables, charts and errors of `trials`. A trial is one run of an experiment.

trials-title =
    { $count ->
        [one] { $count } trial
       *[other] { $count } trials
    }
trials-title-for =
    { $count ->
        [one] { $count } trial for each value of { $name }
       *[other] { $count } trials for each value of { $name }
    }

## The headings of the tables. They must be short.

trials-value = Value
trials-mean = Mean
# The 95% confidence interval.
trials-interval = 95% interval
trials-least = Min
trials-median = Median
trials-most = Max
trials-histogram = Histogram
trials-count = Trials
trials-share = Share

## The cells of the tables

trials-others = (others)
trials-range = { $low } to { $high }
trials-percent = { $share }%
trials-percent-range = { $low } to { $high }%

## The notes below the tables

# $values is a list such as "letters = 200".
trials-constant = The same in every trial: { $values }.
trials-scattered = Not shown, because most trials have a different value: { $names }.
trials-missing =
    { $count ->
        [one] { $name } has no value in { $count } trial.
       *[other] { $name } has no value in { $count } trials.
    }
trials-no-results = The trials gave no numbers or words. Use `let` in the body to choose what to measure.

## Charts

trials-chart-share-axis = Share of the trials (%)
trials-chart-histogram = The line marks the mean, { $mean }.
trials-chart-means = Dot: mean. Black marks: 95% interval. Pale band: minimum to maximum.
trials-chart-shares = The thin lines show the 95% interval.

## Errors

trials-unknown-format = the end of the file name must say which form to write
trials-unknown-format-fix = end it with .csv or .xlsx for the rows, or with .svg for a chart
trials-too-many-values = an experiment can have at most { $most } values after `in`
trials-failed-in = To repeat the trial that failed, run `seed { $seed }` and then the body.
trials-failed-in-group = To repeat the trial that failed, run `seed { $seed }`, { $settings } and then the body.
trials-too-deep = more than { $most } experiments are inside each other
trials-too-many-commands = one trial may run at most { $most } commands
trials-too-many-steps = this trial has not ended after { $most } steps
