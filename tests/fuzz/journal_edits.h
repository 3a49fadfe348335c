// Tampers with a real journal, so that seeds need hold none of its bytes.
#ifndef TESTS_FUZZ_JOURNAL_EDITS_H
#define TESTS_FUZZ_JOURNAL_EDITS_H

#include "base/bytes.h"
#include "base/text.h"

// Reads four bytes: how, which record, where in it, and a value. The record's checksum is mended,
// but for the last two ways.
void journal_edit(Text *file, ByteReader *input);

#endif
