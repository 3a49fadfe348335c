// What the readers of an Expedition's sections share.
#ifndef EXPEDITION_BOOK_READER_H
#define EXPEDITION_BOOK_READER_H

#include "content/ini_fields.h"
#include "expedition/book.h"

// The context of every custom field.
typedef struct {
    Expedition *book;
    bool adapts; // the plain sections were written for other rules
    bool strict; // for the section in hand
    Place act_places[MAX_ACTS];
} ExpeditionReader;

// values.c

bool book_read_mode(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_deck(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_card_set(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_arena(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_relics(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_puzzles(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_offers(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_rarities(const IniEntry *entry, void *value, void *context, Faults *faults);
bool book_read_row(const IniEntry *entry, void *act, void *context, Faults *faults);

// sections.c

// Passes over those of the RelicBook. [expedition] must have been read before any other.
bool book_read_section(const IniSection *section, ExpeditionReader *reader, Faults *faults);

#endif
