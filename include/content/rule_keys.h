// The tables by which sections of the rules are read, for code that changes single keys of rules
// that are loaded already.
#ifndef CONTENT_RULE_KEYS_H
#define CONTENT_RULE_KEYS_H

#include "content/ini_fields.h"

typedef struct {
    const IniField *fields;
    int32_t count;
} RuleKeys;

RuleKeys card_keys(void); // into a Card
RuleKeys unit_keys(void); // a UnitKind
RuleKeys side_keys(void); // SideTerms

// A Reach, from a list such as "ground, air". It needs no context.
bool reach_read(const IniEntry *entry, void *value, void *context, Faults *faults);

#endif
