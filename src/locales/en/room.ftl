### The replies of Room Escape.

room-none-yet = There is no room yet. `room new` starts level 0.
# $step is a letter such as n, and $arrow is its arrow.
room-hint =
    { $count ->
        [one] Try `move { $step }` ({ $arrow }). The exit is { $count } step away.
       *[other] Try `move { $step }` ({ $arrow }). The exit is { $count } steps away.
    }
room-no-way-out = There is no way out from here.
