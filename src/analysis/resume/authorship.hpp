// Tells whether text is a result of this program, and under which settings.
#pragma once

#include "analysis/output/format.hpp"

namespace zugwarp::analysis {

/// The last settings in the text, as in "network=1a2b3c4d nodes=1000", up to a quote or the line's end.
std::string_view settings_in(std::string_view text);

/// Says how the earlier settings differ from the present ones; empty if they do not.
std::string compare_settings(std::string_view earlier, std::string_view present);

/// An entry that the file ends inside is cut off, so it must have no word that a person added: only moves, the words
/// of the formats, and those of `own_text`. Returns what to say of the first other one.
std::string find_added_word(std::string_view torn, std::string_view own_text = {});

/// Of a row with no text of the input after its lead but the opening's name. A whole one must be `is_sound`.
Inspection inspect_row(const Review& review, std::string_view rest, bool is_whole, bool is_sound);

} // namespace zugwarp::analysis
