{{ tieout.rejected(source('bronze', 'lab_samples')) }}
