### What the system and the libraries complain of. $words is their own wording, which is English.

# $code is the name of an errno, such as ENOENT, or else a number. Other languages word the common ones.
system =
    { $code ->
       *[other] { $words }
    }
# These two are also given the $cause in the words above, and the first a $path.
system-in-file = { $words }
system-alone = { $words }

# It is also given a $line and a $column, which are 0 at the end of the file.
toml = { $words }

# $kind is pydantic's type of error, with a hyphen for each underscore. $limit is the bound that was passed.
value =
    { $kind ->
        [missing] Field required
        [extra-forbidden] Extra inputs are not permitted
        [greater-than-equal] Input should be greater than or equal to { $limit }
        [less-than-equal] Input should be less than or equal to { $limit }
        [greater-than] Input should be greater than { $limit }
        [less-than] Input should be less than { $limit }
        [int] Input should be a whole number
        [float] Input should be a number
        [bool] Input should be true or false
        [string] Input should be text
        [list] Input should be a list
        [object] Input should be an object
        [choice] Input should be { OR($choices) }
       *[other] { $words }
    }

# $phrase is the letters of argparse's words, such as `unrecognized-arguments`. Other languages word them.
arguments =
    { $phrase ->
       *[other] { $words }
    }
