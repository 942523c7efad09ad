### What Polterfass shows on the table screen and the phones. The browser words these.

## Barrels

lying-barrel = A lying barrel
face =
    { $face ->
        [double] double
        [destroy] destroy
       *[other] { $face }
    }
barrel =
    { $effect ->
        [double] A barrel showing { face }, double
        [destroy] A barrel showing { face }, destroy
       *[none] A barrel showing { face }
    }
bust = Bust
mugs-on-tap = Mugs on tap
on-tap = On tap
on-tap-so-far =
    { $count ->
        [one] { $count } mug on tap so far
       *[other] { $count } mugs on tap so far
    }

## Players

innkeeper = Innkeeper
is-ordering = Ordering…
has-ordered = Has ordered
your-order = Your order
ordered = Ordered { $count }

## The bill

outcome-bust = Bust! No barrel stood.
outcome-enough = Enough for everyone.
outcome-greedy = Too greedy!
none-served = None served, { $ordered } ordered
served = { $served } served, { $ordered } ordered
bill-innkeeper = innkeeper
bill-ordered = ordered { $count }

## The notepad

notepad = Notepad
notepad-serving = Serving
notepad-ordering = Ordering
notepad-bust = bust
