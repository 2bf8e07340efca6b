{{ tieout.accepted(source('bronze', 'lab_samples')) }}
