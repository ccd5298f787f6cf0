// Makes every system treat the program alike.
#pragma once

namespace zugwarp::cli {

/// From now on the standard streams pass bytes unchanged, the console shows UTF-8, and a short sleep is short.
void adapt_to_platform();

} // namespace zugwarp::cli
