// The values that the campaign's sections share.
#ifndef CONTENT_CAMPAIGN_READER_H
#define CONTENT_CAMPAIGN_READER_H

#include "content/campaign.h"
#include "content/ini_fields.h"

// The context of every custom field.
typedef struct {
    const Rules *rules;
    Venue venue;     // of the section that is being read
    SimState *field; // room to try moves in
    // Set for built-in files under modified rules, which are adapted where they would be wrong.
    const Rules *models;
    bool exact; // of the section: nothing can stand in for its arena, or for a card that it plays
    bool is_lesson;
    const Arena *lessons_arena; // among the models, if the tutorial cannot have it; else NULL
} CampaignReader;

// Reads "mode" and "arena", which come before the other keys since those are checked against them.
bool campaign_read_venue(const IniSection *section, CampaignReader *reader, Faults *faults);

// demos.c
bool campaign_read_demo(const IniSection *section, CampaignReader *reader, Campaign *campaign,
                        Faults *faults);

// adapt.c

// Plays an adapted puzzle, and allows it the damage that its solution takes. False if it is then no
// puzzle: the solution fails even so, or waiting wins.
bool campaign_fit_puzzle(const CampaignReader *reader, Puzzle *puzzle);

// The cell of the section's arena that lies by its towers as `cell` does by those of `meant`.
Cell campaign_fit_place(const CampaignReader *reader, const Arena *meant, Cell cell);

// values.c

// Widens a lesson's cells until its card can be played on one. False if there is none.
bool campaign_fit_cells(const CampaignReader *reader, int32_t card, CellRect *cells);

bool campaign_read_card(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_deck(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_hand(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_cell(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_cells(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_blue_move(const IniEntry *entry, void *value, void *context, Faults *faults);
bool campaign_read_red_move(const IniEntry *entry, void *value, void *context, Faults *faults);

#endif
