// The built-in data, for tests. A fault in it, or in the extra text, is printed and aborts.
#ifndef TESTS_SUPPORT_SHIPPED_H
#define TESTS_SUPPORT_SHIPPED_H

#include "content/content.h"

// Loaded once and never freed.
const Content *shipped_content(void);
const Rules *shipped_rules(void);

// The shipped rules and then the sections of `extra`. The caller frees it.
Rules *shipped_rules_with(const char *extra);

// The art or the sounds, less those of an expedition's battles, which are in no rules until then.
void shipped_looks(const char *part, Ini *ini);

#endif
