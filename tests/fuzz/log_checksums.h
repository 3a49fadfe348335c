// A mutation of a log would nearly always stop at a checksum.
#ifndef TESTS_FUZZ_LOG_CHECKSUMS_H
#define TESTS_FUZZ_LOG_CHECKSUMS_H

#include <stddef.h>
#include <stdint.h>

// Of each record that is whole.
void log_mend_checksums(uint8_t *bytes, size_t size);

#endif
