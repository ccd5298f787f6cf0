// Made by pack.py. The names are those of the Lichess contributors' chess-openings, in the public domain (CC0).
// A row has the ECO code; how many plies it shares with the row before, and its other moves; and how many bytes of its
// name it shares with that row's, and the rest. Castling is king-takes-rook.
R"table(A00 0 a2a3 0 Anderssen's Opening
A00 1 a7a5b2b4 19 : Polish Gambit
A00 1 e7e5b1c3 0 Van Geet Opening: Battambang Variation
A00 2 b2b3d7d5c2c3g8f6d2d3b8c6e2e3f8d6f2f3e8h8g2g3 0 Formation: Hippopotamus Attack
A00 2 g2g3d7d5f1g2g8f6d2d3b8c6b1d2f8d6e2e3e8h8h2h3 11 Shy Attack
A00 0 a2a4 0 Ware Opening
A00 1 a7a5 12 : Symmetric Variation
A00 1 b7b5a4b5c8b7 14 Wing Gambit
A00 1 b7b6d2d4d7d5b1c3b8d7 14 Cologne Gambit
A00 1 e7e5a1a3 14 Meadow Hay Trap
A00 2 a4a5d7d5e2e3f7f5a5a6 14 Ware Gambit
A00 2 h2h4 14 Crab Variation
A00 0 b1a3 0 Sodium Attack
A00 1 e7e5a3c4b8c6e2e4f7f5 13 : Durkin Gambit
A00 2 d2d3f8a3b2a3d7d5e2e3c7c5a1b1 15 Celadon Variation
A00 1 g7g6g2g4 16 henoboskion Variation
A00 0 b1c3 0 Van Geet Opening
A00 1 b7b5 16 : Laroche Gambit
A00 1 c7c5a1b1 18 Twyble Attack
A00 2 b2b4 18 Düsseldorf Gambit
A00 2 d2d4c5d4d1d4b8c6d4h4 18 Novosibirsk Variation
A00 2 g1f3b8c6d2d4c5d4f3d4 18 Sicilian Two Knights
A00 1 d7d5d2d3g8f6g2g3 18 Venezolana Variation
A00 2 e2e3e7e5d2d4f8b4 18 Sleipnir Gambit
A00 2 e2e4d5e4d2d3 18 Dunst-Perrenet Gambit
A00 4 f1c4 18 Hector Gambit
A00 4 f2f3 18 Dougherty Gambit
A00 2 f2f4d5d4c3e4c7c5 18 Melleby Gambit
A00 5 e7e5 18 Pfeiffer Gambit
A00 6 g1f3 33 , Sleipnir Countergambit
A00 5 f7f5e4f2g8f6g1f3c7c5b2b4 18 Jendrossek Gambit
A00 3 e7e5 18 Damhaug Gambit
A00 3 g7g5 18 Warsteiner Gambit
A00 1 d7d6f2f4e7e5f4e5b8c6 18 Hergert Gambit
A00 1 e7e5 18 Reversed Nimzowitsch
A00 2 b2b3d7d5e2e4d5e4d2d3 18 Gladbacher Gambit
A00 2 d2d4e5d4d1d4b8c6d4a4 18 Reversed Scandinavian
A00 2 e2e3d7d5d1h5c8e6 18 Hulsemann Gambit
A00 5 g8f6 18 Liebig Gambit
A00 2 f2f4e5f4e2e4 18 Nowokunski Gambit
A00 2 g1f3b8c6d2d4 19 apoleon Attack
A00 3 f8c5 18 Billockus-Johansen Gambit
A00 1 f7f5e2e4f5e4d2d3 18 Kluever Gambit
A00 1 g7g6h2h4 18 Myers Attack
A00 1 g8f6g2g4 18 Tübingen Gambit
A01 0 b2b3 0 Nimzo-Larsen Attack
A01 1 b7b5 19 : Polish Variation
A01 1 b7b6 21 Symmetrical Variation
A01 1 c7c5 21 English Variation
A01 1 d7d5 21 Classical Variation
A01 2 c1a3 21 Graz Attack
A01 1 e7e5 21 Modern Variation
A01 2 c1b2b8c6 37 
A01 4 c2c4g8f6 37 
A01 4 e2e3 37 
A01 4 f2f4 21 Pachman Gambit
A01 1 f7f5 21 Dutch Variation
A01 2 c1b2e7e6e2e4 21 Ringelbach Gambit
A01 1 g8f6 21 Indian Variation
A01 2 c1b2g7g6g2g4 21 Spike Variation
A00 0 b2b4 0 Polish Opening
A00 1 b7b5 14 : Symmetrical Variation
A00 1 b8c6 16 Grigorian Variation
A00 1 c7c5 16 Birmingham Gambit
A00 1 c7c6 16 Outflank Variation
A00 2 c1b2a7a5b4b5 34 , Schuehler Gambit
A00 5 c6b5e2e4 16 Schuehler Gambit
A00 1 d7d5 14 , with d5
A00 2 c1b2c7c6a2a4 14 : Myers Variation
A00 3 c8f5 16 Baltic Defense
A00 3 d8d6 16 German Defense
A00 3 g8f6g1f3 14 , with d5
A06 2 g1f3 0 Zukertort Opening: Santasiere's Folly
A00 1 e7e5a2a3 0 Polish Opening: Bugayev Attack
A00 2 c1b2c7c5 16 Wolferts Gambit
A00 3 d7d6 16 Czech Defense
A00 3 f7f6b4b5 16 Bugayev Advance Variation
A00 4 e2e4 16 Tartakower Gambit
A00 1 e7e6c1b2g8f6b4b5a7a6 16 Queenside Defense
A00 6 a2a4a6b5a4b5a8a1b2a1 16 Rooks Swap Line
A00 5 b7b6 16 Queen's Indian Variation
A00 5 d7d5e2e3 16 Schiffler-Sokolsky Variation
A00 1 f7f5 16 Dutch Defense
A00 1 g8f6c1b2g7g6 16 King's Indian Variation
A00 4 c2c4f8g7e2e3d7d6g1f3e8h8d2d4 39 , Sokolsky Attack
A00 4 e2e4 42 chiffler Attack
A00 1 g8h6 17 arniewski Variation
A00 0 c2c3 0 Saragossa Opening
A10 0 c2c4 0 English Opening
A10 1 b7b5 15 : Jaenisch Gambit
A10 1 b8c6 17 Anglo-Lithuanian Variation
A30 1 c7c5 17 Symmetrical Variation
A34 2 b1c3 38 , Normal Variation
A35 3 b8c6 40 Two Knights Variation
A36 4 g2g3 51 , Fianchetto Variation
A36 5 g7g6f1g2f8g7e2e3e7e5 40 Botvinnik System Reversed, with e3
A37 8 g1f3 40 Three Knights, Fianchetto Variation
A37 9 e7e5 40 Botvinnik System Reversed, with Nf3
A37 10 e1h1d7d6 75 
A37 11 g8e7 75 
A37 12 a2a3 75 
A37 12 d2d3 75 
A37 13 d7d6 75 
A38 9 g8f6e1h1e8h8b2b3 40 Double Fianchetto
A34 3 g8f6g1f3 40 Three Knights Variation
A35 5 e7e5 38 
A30 2 b2b4 17 Wing Gambit
A36 2 e2e4b8c6b1c3g7g6g2g3f8g7f1g2 17 Symmetrical Variation, Botvinnik System
A30 2 g1f3 38 
D32 3 b8c6b1c3g8f6e2e3e7e6d2d4d7d5c4d5e6d5 0 Tarrasch Defense: Symmetrical Variation
A37 4 g2g3g7g6f1g2f8g7e1h1d7d6b1c3 0 English Opening: Symmetrical Variation, Three Knights, Fianchetto Variation
A37 9 e7e6b1c3 75 
A35 3 g8f6b1c3b8c6 40 Four Knights Variation
A34 6 g2g3d7d5d2d4c5d4 38 
D41 9 e7e6 0 Queen's Gambit Declined: Semi-Tarrasch Defense
A35 7 e7e6 0 English Opening: Symmetrical Variation, Four Knights Variation, Keres-Parma System
A34 5 d7d5c4d5f6d5g2g3b8c6f1g2d5c7 40 Rubinstein Variation
A30 4 b2b4 40 Napolitano Gambit
A36 2 g2g3g7g6f1g2f8g7b1c3b8c6 40 Ultra-Symmetrical Variation
A11 1 c7c6 17 Caro-Kann Defensive System
A11 2 g1f3d7d5e2e3 0 Réti Opening: Anglo-Slav Variation, Gurevich System
A11 5 g8f6b1c3b8d7b2b3e7e5 52 
A11 8 d1c2 52 
A11 7 e7e6b2b3f8d6 52 
A11 6 d1c2 52 
A11 4 g2g3g8f6b2b3g7g6 37 with g3
A11 6 f1g2 44 
A11 7 c8f5 44 
A11 8 e1h1e7e6d2d3 44 
A11 7 d5c4 44 
A10 1 d7d5 0 English Opening: Anglo-Scandinavian Defense
A10 2 c4d5d8d5b1c3d5a5 43 , Malvinas Variation
A10 3 e7e6 45 Löhn Gambit
A10 3 g8f6 45 Schulz Gambit
A20 1 e7e5 17 King's English Variation
A21 2 b1c3 41 , Reversed Sicilian
A25 3 b8c6 52 Closed Sicilian
A27 4 g1f3 43 Three Knights System
A21 4 g2g3d7d6f1g2c8e6 44 roger Defense
A25 5 g7g6a1b1g8h6f1g2f8g7 17 Closed, Taimanov Variation
A25 6 f1g2f8g7 17 King's English Variation, Taimanov Variation
A25 8 a1b1 43 Hungarian Attack
A25 8 d2d3 43 Closed System
A26 9 d7d6 56 , Full Symmetry
A26 10 e2e4 43 Botvinnik System
A25 8 e2e3d7d6g1e2c8e6 44 remen-Hort Variation
A25 11 g8h6 17 Closed, Taimanov Variation
A21 3 d7d6g1f3 17 King's English Variation
A21 5 c8g4 41 , Smyslov Defense
A21 4 g2g3c7c6 43 Keres Defense
A21 3 f8b4 44 ramnik-Shirov Counterattack
A22 3 g8f6 43 Two Knights Variation
A22 4 f2f4 31 , Mazedonisch
A28 4 g1f3b8c6 31  Variation, Four Knights Variation
A28 6 a2a3 65 , Korchnoi Line
A28 6 d2d3 67 Flexible Line
A28 6 d2d4e5d4f3d4f8b4c1g5h7h6g5h4b4c3b2c3c6e5 65 
A28 7 e5e4 65 , Bradley Beach Variation
A28 6 e2e3 67 Quiet Line
A28 7 f8b4d1c2b4c3 77 
A28 9 e8h8c3d5f8e8c2f5 77 
A28 6 e2e4 17 Four Knights System, Nimzowitsch Variation
A29 6 g2g3 17 King's English Variation, Four Knights Variation, Fianchetto Line
A29 7 d7d5c4d5f6d5f1g2d5b6 82 , with Nb6
A29 11 f8c5 89 Bc5
A29 7 f8b4 82 
A29 8 f1g2b4c3d2c3d7d6e1h1e8h8 82 
A29 7 f8c5d2d3d7d6f1g2 82 , with .. d6
A29 11 a7a6 94 , a6
A29 11 e8h8e1h1 94 
A29 11 h7h6 94 , h6
A22 5 e5e4f3g5b7b5 43 Bellon Gambit
A22 7 c7c6 43 Adhiban Gambit
A22 7 f6g4 31 , Erbenheimer Gambit
A22 4 g2g3 17 Carls-Bremen System
A29 5 b8c6f1g2d7d6d2d3f8e7g1f3e8h8 17 King's English Variation, Four Knights Variation, Fianchetto Line, with .. d6, Be7
A23 5 c7c6 43 Two Knights Variation, Keres Variation
A22 5 d7d5 66 Reversed Dragon
A22 5 f8b4 66 Smyslov System
A25 6 e2e4e8h8g1e2b8c6f1g2 43 Reversed Closed Sicilian
A29 6 f1g2e8h8g1f3f8e8e1h1e5e4f3d4b8c6 43 Four Knights Variation, Fianchetto Line, Delayed .. Nc6
A23 5 f8c5f1g2c7c6 43 Two Knights Variation, Keres Variation
A24 5 g7g6 66 Fianchetto Line
A20 2 e2e3g8f6f2f4e5f4g1f3 43 Kahiko-Hula Gambit
A20 2 g1f3 43 Nimzowitsch Variation
A20 3 e5e4 54 -Flohr Variation
A25 2 g2g3g8f6f1g2b8c6b1c3f8b4c3d5 43 Reversed Closed Sicilian
A25 8 e2e4d7d6g1e2 67 
A25 11 c8g4 67 
A29 5 d7d5c4d5f6d5g1f3b8c6 43 Four Knights Variation, Fianchetto Line
A29 10 d2d3 82 
A29 11 f8e7e1h1e8h8 82 
A20 3 h7h5 17 Drill Variation
A13 1 e7e6 17 Agincourt Defense
A18 2 b1c3g8f6e2e4 17 Mikenas-Carls Variation
A18 5 b8c6 40 
A19 5 c7c5 30 , Sicilian
A19 6 e4e5f6g8 17 Anglo-Indian Defense, Flohr-Mikenas-Carls Variation, Nei Gambit
A18 5 d7d5e4e5 17 Mikenas-Carls Variation
A17 4 g1f3b7b6 17 Anglo-Indian Defense, Queen's Indian Formation
A17 6 e2e4c8b7f1d3 54 Variation
A17 5 f8b4g2g4 39 Zvjaginsev-Krasenkow Attack
A40 2 d2d4b7b6b1c3c8b7e2e4f7f5d4d5 8 Defense: Hartlaub Gambit Declined
A40 8 e4f5g8f6 33 Accepted
A32 3 c7c5g1f3c5d4f3d4g8f6 8 Opening: Symmetrical Variation, Anti-Benoni Variation, Spielmann Defense
A13 2 g1f3 17 Agincourt Defense
A30 3 c7c5b1c3g8f6g2g3b7b6f1g2c8b7e1h1f8e7d2d4c5d4d1d4d7d6f1d1a7a6b2b3b8d7 17 Symmetrical, Hedgehog, Flexible Formation
A13 3 d7d5 17 Agincourt Defense
A13 4 b2b3g8f6c1b2f8e7e2e3e8h8 34 
A13 10 d2d4 34 
A13 4 g2g3b7b6f1g2c8b7e1h1 34 , Catalan Defense
A13 5 c7c5 51 
A13 5 c7c6 36 Kurajica Defense
A13 5 g8f6 17 Neo-Catalan
A07 6 f1g2b7b6e1h1 0 King's Indian Attack: Yugoslav Variation
A13 7 c7c5b2b3b8c6e1h1f8e7 0 English Opening: Agincourt Defense, Tarrasch Defense
A13 7 f8d6 36 Bogoljubow Defense
A13 7 f8e7 17 Neo-Catalan Declined
A14 8 b2b3 17 Agincourt Defense, Neo-Catalan Declined, Early b3
A14 9 b7b6 66 
A14 9 c7c5 66 
E06 8 d2d4e8h8e1h1c7c6 0 Catalan Opening: Closed
A14 8 e1h1 0 English Opening: Agincourt Defense, Neo-Catalan Declined
A14 9 c7c5c4d5f6d5b1c3b8c6 36 Keres Defense
A14 9 e8h8b2b3 36 Neo-Catalan Declined
A33 3 g8f6b1c3c7c5d2d4b8c6g2g3c5d4f3d4d8b6 17 Symmetrical Variation, Anti-Benoni Variation, Geller Variation
A33 7 c5d4f3d4b8c6 63 Spielmann Defense
A30 6 g2g3b7b6f1g2c8b7e1h1f8e7 40 Hedgehog Defense
A13 4 b2b3d7d5c1b2c7c5e2e3 17 Agincourt Defense, Wimpy System
A15 4 g2g3a7a6 18 nglo-Indian Defense, Romanishin Variation
A15 5 b7b6f1g2c8b7 39 Queen's Indian Formation
A13 5 d7d5f1g2c7c6 18 gincourt Defense, Catalan Defense, Semi-Slav Defense
A13 7 d5c4 51  Accepted
A10 1 f7f5 18 nglo-Dutch Defense
A10 2 b1c3g8f6e2e4 29 Variation, Ferenc Gambit
A10 5 f5e4g2g4 17 Porcupine Variation
A10 2 e2e4 17 Anglo-Dutch Defense, Hickmann Gambit
A10 2 g1f3d7d6e2e4 29 Variation, Chabanon Gambit
A10 2 g2g4 17 Wade Gambit
A10 1 g7g5 17 Myers Defense
A10 2 d2d4e7e5 17 Zilbermints Gambit
A10 3 f8g7 17 Myers Gambit
A10 1 g7g6 17 Great Snake Variation
A10 2 b1c3f8g7g2g3g8f6f1g2e8h8e2e4d7d6g1e2e7e5e1h1c7c6d2d3a7a6 17 King's English Variation, Botvinnik System, Prickly Pawn Pass System
A10 2 e2e4e7e5 17 Adorjan Defense
A15 1 g8f6 18 nglo-Indian Defense
A16 2 b1c3 37 , Queen's Knight Variation
A34 3 c7c5g2g3 17 Symmetrical Variation, Fianchetto Variation
A34 5 d7d5c4d5f6d5f1g2d5c7 40 Rubinstein Variation
A16 3 d7d5 17 Anglo-Grünfeld Defense
A16 4 c4d5f6d5g1f3 23 Indian Defense, Anglo-Grünfeld Variation
A17 7 c7c5e2e3e7e6 37 
A16 7 g7g6 37 , Anglo-Grünfeld Variation
A16 8 g2g3f8g7f1g2e7e5 23 Grünfeld Defense, Korchnoi Variation
A16 6 g2g3g7g6f1g2d5b6 23 Indian Defense, Anglo-Grünfeld Variation
A16 9 d5c3 64 
A17 3 e7e6 39 Hedgehog System
A17 4 g1f3f8b4 39 Nimzo-English
A15 3 g7g6g1f3f8g7e2e4 39 Anti-Anti-Grünfeld
A15 2 b2b4 9 rangutan
A31 2 d2d4c7c5g1f3 9 pening: Symmetrical Variation, Anti-Benoni Variation
A10 2 e2e4 17 Achilles-Omega Gambit
A15 2 g1f3 18 nglo-Indian Defense, King's Knight Variation
A15 3 b7b6 39 Queen's Indian Formation
A38 3 c7c5b1c3b8c6g2g3g7g6f1g2f8g7 17 Symmetrical Variation, Full Symmetry Line
A39 10 e1h1e8h8d2d4 40 Mecking Variation
A12 3 c7c6b2b3d7d5c1b2c8g4 0 Réti Opening: Anglo-Slav Variation, Capablanca Variation
A12 8 d2d3 57 
A12 8 e2e3 57 
A15 3 d7d5 0 English Opening: Anglo-Indian Defense, Scandinavian Defense
A15 4 c4d5f6d5 59 , Exchange Variation
A15 3 d7d6 39 Old Indian Formation
A13 3 e7e6g2g3a7a6f1g2b7b5 17 Romanishin Gambit
A15 3 g7g6 17 Anglo-Indian Defense, King's Indian Formation
A15 4 b2b4 9 rangutan
A15 4 g2g3b7b6f1g2c8b7 9 pening: Anglo-Indian Defense, King's Indian Formation, Double Fianchetto
A15 5 c7c6 39 Slav Formation
A15 5 d7d5 39 Grünfeld Formation
A38 5 f8g7f1g2e8h8e1h1c7c5b1c3b8c6d2d3 17 Symmetrical Variation, Duchamp Variation
A12 2 g2g3c7c6g1f3d7d5b2b3 0 Réti Opening: Anglo-Slav Variation
A12 7 c8f5 35 , London Defensive System
A12 8 c1b2 60 
A12 8 f1g2 60 
A12 9 e7e6c1b2 60 
A12 7 c8g4 37 Torre System
A12 8 c1b2 49 
A12 8 f1g2 49 
A12 9 e7e6c1b2 49 
A12 7 d5c4 37 with dxc4
D71 3 g7g6f1g2f8g7d2d4d7d5c4d5f6d5g1f3 0 Neo-Grünfeld Defense: Exchange Variation
A00 0 d2d3 0 Mieses Opening
A00 1 c7c5b1c3b8c6g2g3 14 : Venezolana Variation
A00 1 e7e5 16 Reversed Rat
A00 2 b1d2 0 Valencia Opening
A00 1 g7g6g2g4 0 Mieses Opening: Myers Spike Attack
A40 0 d2d4 0 Queen's Pawn Game
A40 1 b7b5 0 Polish Defense
A40 2 e2e4c8b7f1b5 14 : Spassky Gambit Accepted
A40 1 b7b6 0 English Defense
A40 2 c2c4c8b7b1c3e7e5 15 : Eastbourne Gambit
A40 1 b8a6 0 Australian Defense
A40 1 b8c6 0 Mikenas Defense
A40 2 c2c4e7e5d4d5c6d4 15 : Cannstatter Variation
A40 5 c6e7 17 Lithuanian Variation
A40 4 d4e5c6e5b1c3e5c4 17 Pozarek Gambit
A40 2 d4d5c6b8 1 ontevideo Defense
A40 4 e2e4g8f6e4e5f6g8 0 Zaire Defense
A43 1 c7c5 0 Benoni Defense: Old Benoni
A43 2 b2b4 16 Zilbermints-Benoni Gambit
A43 2 c2c4c5d4e2e3 0 Queen's Pawn Game: Liedmann Gambit
A43 2 d4c5 0 Benoni Defense: Benoni Gambit Accepted
A43 3 b7b6 16 Cormorant Gambit
A43 3 b8a6 16 Benoni Gambit, Schlenker Defense
A43 2 d4d5 16 Old Benoni
A43 3 b8a6 16 Snail Variation
A43 3 d7d6 16 Old Benoni
A43 4 b1c3g7g6 26 , Schmid Variation
A44 3 e7e5 26 
A44 4 e2e4d7d6 16 Semi-Benoni
A43 3 f7f5 16 Old Benoni, Mujannah Formation
A43 4 e2e4 16 Benoni-Staunton Gambit
A43 3 g8f6 23 Indian Defense
A43 4 b1c3d8a5 16 Woozle
A43 4 g1f3 16 Benoni-Indian Defense, Kingside Move Order
A43 2 g1f3c5d4b2b4 16 Zilbermints-Benoni Gambit
A43 5 e7e5 41 , Tamarkin Countergambit
A40 1 c7c6c2c4d7d6 0 Queen's Pawn Game: Anglo-Slav Opening
A40 2 g1f3g8f6c2c4b7b5 0 Slav Indian: Kudischewitsch Gambit
D00 1 d7d5 0 Queen's Pawn Game
D00 2 b1c3 17 : Chigorin Variation
D00 3 c7c5 37 , Irish Gambit
D00 3 c8f5 39 Alburt Defense
D00 3 c8g4 40 nti-Veresov
D00 3 e7e5 39 Shaviliuk Gambit
D00 3 e7e6 37 
D01 4 c1f4 0 Rapport-Jobava System, with e6
D01 3 g8f6c1f4 21 
D01 5 e7e6 21 
D01 5 g7g6 21 
D00 3 h7h5 0 Queen's Pawn Game: Chigorin Variation, Shropshire Defense
D00 2 c1f4 19 Accelerated London System
D00 3 c7c5 44 , Steinitz Countergambit
D00 4 d4c5 68  Accepted
D00 4 e2e4 68 , Morris Countergambit
D00 5 d5e4 90  Accepted
D00 2 c1g5 19 Levitsky Attack
D00 3 c8g4 34 , Welling Variation
D06 2 c2c4 8 Gambit
D06 3 b7b5 14  Declined: Zilbermints Gambit
D07 3 b8c6 25 Chigorin Defense
D07 4 b1c3 41 
D07 5 d5c4 41 
D07 6 g1f3 41 , Janowski Variation
D07 7 g8f6 43 Modern Gambit
D07 5 e7e5 43 Tartakower Gambit
D07 4 c4d5d8d5 43 Exchange Variation
D07 6 e2e3e7e5b1c3f8b4c1d2b4c3d2c3e5d4g1e2 61 , Costa's Line
D07 4 g1f3c8g4 43 Main Line
D07 6 d1a4 52 , Alekhine Variation
D07 5 e7e5 43 Lazard Gambit
D06 3 c7c5 25 Austrian Defense
D06 4 c4d5g8f6 41 , Gusev Countergambit
D06 6 e2e4f6e4d4c5d8a5 43 Haberditz Variation
D06 4 d4c5d5d4 34 Attack, Salvio Countergambit
D40 4 g1f3g8f6b1c3e7e6e2e3b8c6f1d3 25 Semi-Tarrasch Defense, with e3
D10 3 c7c6 0 Slav Defense
D10 4 b1c3 12 
D10 5 d5c4 12 
D10 6 e2e4 12 : Slav Gambit, Alekhine Attack
D10 5 e7e5 14 Winawer Countergambit
D10 6 e2e4 35 , Anti-Winawer Gambit
D45 5 g8f6e2e3e7e6g1f3 1 emi-Slav Defense: Main Line
D45 9 a7a6 19 Accelerated Meran Variation
D45 9 b8d7 19 Normal Variation
D46 10 b2b3f8d6c1b2e8h8f1d3 19 Chigorin Defense
D45 10 d1c2 19 Stoltz Variation
D45 11 b7b6b2b3 35 
D45 13 c8b7 35 
D46 14 f1d3 19 Chigorin Defense
D46 15 f8e7e1h1e8h8c1b2 19 Main Line
D46 11 f8d6b2b3e8h8c1b2d8e7f1d3 19 Chigorin Defense
D46 15 f8e8f1d3 35 
D46 10 f1d3 19 Main Line
D47 11 d5c4d3c4 19 Semi-Meran Variation
D47 13 b7b5 19 Meran Variation
D48 14 c4d3a7a6 34 
D48 16 e3e4c6c5 34 
D48 18 e4e5 34 , Old Variation
D49 19 c5d4c3b5 36 Blumenfeld Variation
D49 21 d7e5f3e5a6b5d1f3 36 Stahlberg Variation
D49 21 f6g4 36 Rabinovich Variation
D47 15 c8b7 36 Wade Variation
D47 16 e3e4b5b4c3a4c6c5e4e5f6d5 50 , Larsen Variation
D47 22 e1h1c5d4f3d4 52 Kaidanov Gambit
D46 15 f8d6e1h1c8b7a2a3e8h8d1c2 19 Chigorin Defense
D46 11 f8b4 19 Romih Variation
D46 11 f8d6 19 Chigorin Defense
D46 12 d1c2 35 
D46 11 f8e7 19 Bogoljubow Variation
D94 7 g7g6g1f3f8g7f1d3e8h8e1h1c8f5 0 Grünfeld Defense: Flohr Defense
D94 13 c8g4 19 Smyslov Defense
D49 6 g1f3e7e6e2e3b8d7f1d3d5c4d3c4b7b5c4d3a7a6e3e4c6c5e4e5c5d4c3b5d7e5f3e5a6b5e1h1d8d5d1e2c8a6c1g5 0 Semi-Slav Defense: Meran Variation, Rellstab Attack
D10 4 c4d5 1 lav Defense: Exchange Variation
D10 5 c6d5b1c3g8f6f2f3 32 , Boor Attack
D14 8 g1f3b8c6c1f4c8f5 34 Symmetrical Line
D10 4 e2e4 14 Diemer Gambit
D11 4 g1f3 14 Modern Line
D46 5 e7e6e2e3g8f6b1c3f8d6f1d3d5c4d3c4b7b5c4d3b8d7e1h1e8h8d1c2 1 emi-Slav Defense: Chigorin Defense
D15 5 g8f6b1c3 1 lav Defense: Three Knights Variation
D15 7 a7a6 14 Chebanenko Variation
D15 8 c4c5 34 , Advance System
D15 8 e2e3c8f5 34 
D15 7 d5c4 14 Two Knights Attack
D16 8 a2a4 14 Alapin Variation
D16 9 b8a6 14 Smyslov Variation
D17 9 c8f5 14 Czech Variation
D18 10 e2e3 29 , Classical System
D18 11 b8a6 31 Lasker Variation
D19 11 e7e6f1c4f8b4e1h1 31 Dutch Variation
D19 15 e8h8d1e2 31 Classical System, Main Line
D19 17 f6e4g2g4 31 Dutch Variation, Sämisch Variation
D17 10 f3e5 31 Krause Attack
D17 11 b8a6e2e4 44 , Fazekas Gambit
D17 11 b8d7e5c4d8c7g2g3e7e5 31 Carlsbad Variation
D17 16 d4e5d7e5c1f4f6d7f1g2g7g5 49 , Morozevich Variation
D17 11 e7e6 31 Wiesbaden Variation
D17 12 f2f3f8b4e2e4 50 , Sharp Line
D17 10 f3h4 31 Bled Attack
D16 9 c8g4 14 Steiner Variation
D16 9 e7e6 15 oultanbeieff Variation
D15 8 e2e3 14 Alekhine Variation
D15 8 e2e4 14 Geller Gambit
D15 9 b7b5e4e5 27 
D15 7 d8b6 14 Süchting Variation
D43 7 e7e6 1 emi-Slav Defense
D52 8 c1g5b8d7e2e3 0 Queen's Gambit Declined
D52 11 d8a5 23 : Cambridge Springs Defense
D52 12 c4d5 50 
D52 13 f6d5 50 , Yugoslav Variation
D52 12 f3d2d5c4 52 Rubinstein Variation
D52 13 f8b4d1c2 52 Bogoljubow Variation
D44 9 d5c4 0 Semi-Slav Defense Accepted
D44 10 e2e4 17 : Botvinnik Variation
D44 11 b7b5e4e5h7h6g5h4g7g5e5f6g5h4f3e5 38 , Ekstrom Variation
D44 16 f3g5 38 
D44 17 h6g5h4g5b8d7g2g3 38 , Lilienthal Variation
D43 9 h7h6g5f6d8f6 19 Moscow Variation
D43 12 d1b3 19 Hastings Variation
D43 10 g5h4 19 Anti-Moscow Gambit
D45 8 e2e3b8d7d1c2f8d6e3e4 19 Stoltz Variation, Center Variation
D45 13 d5e4c3e4f6e4c2e4e6e5d4e5 53 , Mikhalchishin Line
D45 12 g2g4 37 Shabalov Attack
D48 10 f1d3d5c4d3c4b7b5c4d3a7a6e3e4c6c5d4d5 19 Meran Variation, Reynolds' Variation
D49 18 e4e5c5d4c3b5d7e5 36 Sozin Variation
D47 15 b5b4 36 Lundin Variation
D15 7 g7g6 1 lav Defense: Schlechter Variation
D11 6 b1d2 14 Breyer Variation
D11 6 c1g5 15 onet Gambit
D13 6 c4d5c6d5 14 Exchange Variation
D14 8 b1c3b8c6c1f4c8f5e2e3e7e6d1b3f8b4 32 , Trifunovic Variation
E09 6 d1c2e7e6b1d2f8e7g2g3b8d7f1g2e8h8e1h1b7b5 0 Catalan Opening: Closed Variation, Rabinovich Variation
D11 6 e2e3 0 Slav Defense: Quiet Variation
D12 7 c8f5 29 , Schallopp Defense
D12 8 b1c3e7e6 48 
D13 8 c4d5c6d5b1c3 14 Exchange Variation, Schallopp Variation
D12 11 e7e6f3e5f6d7 14 Quiet Variation, Amsterdam Variation
D12 10 d1b3d8c8c1d2e7e6b1a3 31 Landau Variation
D11 7 c8g4 31 Pin Defense
D30 7 e7e6b1d2 1 emi-Slav Defense: Quiet Variation
D30 9 b8d7 34 
D30 10 f1d3c6c5 0 Queen's Gambit Declined: Semmering Variation
D30 9 f6e4f1d3f7f5 26 tonewall Variation
D11 6 g2g3c8g4f1g2e7e6e1h1 0 Slav Defense: Modern Line
D11 7 d5c4f1g2g7g6 25 
D06 3 c8f5 0 Queen's Gambit Declined: Baltic Defense
D06 4 b1c3e7e6d1b3 39 , Queen Attack Deferred
D06 6 g1f3b8c6 41 Pseudo-Chigorin
D06 4 c4d5f5b1d1a4c7c6d5c6b8c6 41 Argentinian Gambit
D06 4 d1b3 41 Queen Attack
D20 3 d5c4 15 Accepted
D20 4 d1a4 23 : Accelerated Mannheim Variation
D20 4 e2e3 25 Old Variation
D20 5 e7e5f1c4e5d4d1b3d8e7a2a3 38 , Billinger Gambit
D20 10 b1d2 40 Novikov Gambit
D20 10 e1f1 40 Korchnoi Gambit
D20 10 g1f3 40 Christensen Gambit
D27 5 g8f6f1c4e7e6g1f3c7c5e1h1a7a6e3e4 25 Classical Defense, Russian Gambit
D20 4 e2e4 25 Saduleto Variation
D20 5 b7b5 25 Central Variation, Greco Variation
D20 5 b8c6 44 Modern Defense
D20 5 c7c5 44 Rubinstein Defense
D20 6 d4d5b7b5 62 , Yefimov Gambit
D20 7 g8f6b1c3b7b5 25 Linares Variation
D20 5 e7e5 25 Central Variation, McDonnell Defense
D20 6 f1c4 61 , Somov Gambit
D20 5 f7f5 25 Schwartz Defense
D20 5 g8f6 25 Central Variation, Alekhine System
D21 4 g1f3 25 Normal Variation
D22 5 a7a6 25 Alekhine Defense
D22 6 e2e3b7b5 41 , Haberditz Variation
D22 7 c8g4f1c4e7e6d4d5 43 Alatortsev Variation
D21 6 e2e4 43 Borisenko-Furman Variation
D21 5 b7b5 25 Slav Gambit
D21 5 b8d7 25 Godes Variation
D21 5 c7c5 26 unsberg Defense
D21 5 e7e6 25 Rosenthal Variation
D27 6 e2e3g8f6f1c4f8e7e1h1e8h8b1c3a7a6a2a4c7c5 25 Classical Defense, Rubinstein Variation
D23 5 g8f6 23 
D24 6 b1c3 23 : Showalter Variation
D24 7 a7a6e2e4 25 Bogoljubow Defense
D24 7 c7c5d4d5e7e6e2e4e6d5e4e5 25 Gunsberg Defense, Prianishenmo Gambit
D23 6 d1a4 25 Mannheim Variation
D25 6 e2e3 25 Normal Variation
D25 7 c8e6 25 Winawer Defense
D25 7 c8g4 25 Janowski-Larsen Variation
D26 7 e7e6 25 Normal Variation, Traditional System
D26 8 f1c4c7c5 25 Classical Defense
D26 10 d1e2a7a6d4c5f8c5e1h1b8c6e3e4b7b5e4e5 34 , Furman Variation
D26 10 e1h1 34  Defense, Normal Line
D27 11 a7a6 44 Main Line
D27 12 a2a4 44 Rubinstein Variation
D27 12 b1c3 44 Main Line
D28 12 d1e2 44 Alekhine System
D28 13 b7b5 59 
D28 14 c4b3b8c6f1d1c5c4b3c2c6b4b1c3b4c2e2c2c8b7d4d5d8c7 34 , Flohr Variation
D29 15 c8b7 34  Defense, Alekhine System, Main Line
D29 16 b1c3 70 
D29 16 f1d1b8d7b1c3f8d6 61 Smyslov Variation
D27 12 d4c5f8c5 25 Furman Variation
D26 11 b8c6 25 Classical Defense, Steinitz Variation, Development Variation
D26 11 c5d4 64 Exchange Variation
D26 9 f8e7e1h1a7a6 25 Normal Variation, Traditional System
D26 11 e8h8 61 
D26 12 b1c3 61 
D25 7 g7g6 25 Smyslov Variation
D08 3 e7e5 15 Declined: Albin Countergambit
D08 4 d4e5d5d4e2e3f8b4c1d2d4e3 44 , Lasker Trap
D08 6 e2e4 46 Spassky Variation
D08 6 g1f3 46 Normal Line
D08 7 b8c6b1d2 46 Modern Line
D08 9 c8g4h2h3g4f3d2f3f8b4c1d2d8e7 46 Krenosz Variation
D08 9 d8e7 46 Balogh Variation
D08 9 f7f6 46 Janowski Variation
D09 8 g2g3 46 Fianchetto Variation
D09 9 c8e6 66 , Be6 Line
D09 9 c8f5 69 f5 Line
D09 9 c8g4 69 g4 Line
D08 7 c7c5 46 Tartakower Defense
D30 3 e7e6 23 
D31 4 b1c3 23 : Queen's Knight Variation
D31 5 a7a6 25 Janowski Variation
D32 5 c7c5 0 Tarrasch Defense
D32 6 c4d5c5d4 16 : Schara Gambit
D32 8 d1d4b8c6d4d1e6d5d1d5c8e6 18 von Hennig Gambit
D32 7 e6d5 0 Queen's Gambit Declined: Tarrasch Defense
D32 8 d4c5d5d4c3a4b7b5 0 Tarrasch Defense: Tarrasch Gambit
D32 8 e2e4 18 Marshall Gambit
D32 8 g1f3 18 Two Knights Variation
D32 9 b8c6c1g5f8e7 0 Queen's Gambit Declined: Tarrasch Defense
D32 12 g5e7g8e7 41 
D32 10 d4c5d5d4c3a4b7b5 0 Tarrasch Defense: Grünfeld Gambit
D33 10 g2g3 18 Rubinstein System
D33 11 c5c4 18 Swedish Variation
D33 12 e2e4 35 , Central Break
D33 11 g8f6 18 Prague Variation
D33 12 f1g2c5d4f3d4f8c5 18 Dubov Tarrasch
D33 13 c8g4 18 Wagner Variation
D34 13 f8e7 18 Prague Variation, Main Line
D34 14 e1h1e8h8 18 Classical Variation
D34 16 c1g5 37 , Carlsbad Variation
D34 17 c5c4 39 Advance Variation
D34 17 c5d4f3d4f8e8 39 Petursson Variation
D34 19 h7h6g5e3c8g4 39 Spassky Variation
D34 21 f8e8 39 Main Line
D34 22 a1c1c8e6 39 Chandler Variation
D34 17 c8e6 39 Endgame Variation
D34 16 d4c5d5d4 39 Classical Tarrasch Gambit
D34 17 e7c5c3a4 39 Réti Variation
D32 6 e2e3g8f6g1f3b8c6 18 Symmetrical Variation
D31 5 c7c6 0 Semi-Slav Defense: Accelerated Move Order
D31 6 e2e3f7f5 20 nti-Noteboom, Stonewall Variation
D31 8 g2g4 53 , Portisch Gambit
D48 7 g8f6g1f3b8d7f1d3d5c4d3c4b7b5c4d3a7a6e3e4b5b4 19 Meran Variation, Pirc Variation
D31 6 e2e4 20 arshall Gambit
D31 7 d5e4c3e4f8b4c1d2 34 , Main Line
D31 11 d8d4d2b4d4e4f1e2c6c5b4c5e4g2 36 Tolush Variation
D31 10 e4c3 36 Forgotten Variation
D31 8 f2f3 19 Gunderam Gambit
D31 6 g1f3d5c4 19 Noteboom Variation
D31 8 a2a4f8b4e2e3b4c3b2c3b7b5a4b5c6b5 37 , Abrahams Variation
D31 11 b7b5c1d2a7a5 0 Queen's Gambit Declined: Semi-Slav, Abrahams Variation
D31 8 c1g5 0 Semi-Slav Defense: Noteboom Variation, Anti-Noteboom Variation
D31 9 f7f6 62 , Belyavsky Line
D31 8 e2e3b7b5a2a4f8b4c1d2d8e7 0 Queen's Gambit Declined: Semi-Slav, Koomen Variation
D31 8 g2g3 0 Semi-Slav Defense: Noteboom Variation, Anti-Noteboom Gambit
D45 7 g8f6e2e3b8d7b2b3f8d6c1b2e8h8f1e2 21 rmal Variation
D45 10 f3e5 19 Rubinstein System
D31 5 f8e7 0 Queen's Gambit Declined: Charousek Variation
D31 6 e2e4d5e4f2f3 44 , Miladinovic Gambit
D37 6 g1f3g8f6c1f4e8h8e2e3b7b6 25 Harrwitz Attack, Fianchetto Defense
D53 8 c1g5h7h6g5h4e8h8a1c1d5c4 25 Uhlmann Variation
D58 12 e2e3b7b6c4d5e6d5 25 Tartakower Defense, Exchange Variation
D59 15 f6d5 45 Makogonov Exchange Variation
D59 16 h4e7d8e7c3d5e6d5a1c1c8e6 43 
D56 13 f6e4 25 Lasker Defense
D57 14 h4e7d8e7c4d5e4c3b2c3 39 , Main Line
D35 5 g8f6 25 Normal Defense
D35 6 c1f4 25 Harrwitz Attack
D50 6 c1g5 25 Modern Variation
D51 7 b8d7 41 , Knight Defense
D51 8 e2e3 57 
D51 9 c7c6 57 
D51 10 a2a3 25 Capablanca Variation, Anti-Cambridge Springs Variation
D52 10 g1f3d8a5f3d2f8b4d1c2e8h8g5h4 27 mbridge Springs Defense, Argentine Variation
D52 12 g5f6 52 Capablanca Variation
D51 9 f8b4 25 Manhattan Variation
D51 8 g1f3c7c6a1c1d8a5g5d2 25 Rochlin Variation
D51 10 e2e4 25 Alekhine Variation
D50 7 c7c5 25 Been-Koomen Variation
D50 8 c4d5 25 Pseudo-Tarrasch Variation
D50 9 d8b6 50 , Canal Variation
D50 8 g1f3c5d4d1d4 52 Primitive Pillsbury Variation
D50 10 f3d4e6e5d4b5a7a6d1a4 25 Semi-Tarrasch Defense, Krause Variation
D66 7 c7c6g1f3f8e7e2e3b8d7a1c1e8h8f1d3d5c4d3c4b7b5 25 Orthodox Defense, Fianchetto Variation
D53 7 f8e7 23 
D63 8 e2e3b8d7g1f3e8h8a1c1h7h6g5h4c7c5 23 : Orthodox Defense, Main Line
D66 9 e8h8g1f3b8d7a1c1c7c6f1d3 43 Bd3 Line
D67 15 d5c4d3c4f6d5 43 Capablanca System
D67 18 g5e7d8e7 43 Bd3 Line
D67 20 c3e4 43 Alekhine Variation
D67 20 e1h1 43 Main Line
D68 21 d5c3c1c3e6e5 43 Classical Variation
D69 24 d4e5d7e5f3e5e7e5 62 
D66 15 h7h6g5h4 43 Bd3 Line
D61 12 d1c2 43 Rubinstein Variation
D61 13 a7a6c4d5e6d5f1d3f8e8 63 
D61 13 c7c5 63 
D61 13 c7c6 63 
D61 14 a1d1a7a6 63 
D61 14 a2a3 63 
D57 11 h7h6g5h4f6e4h4e7d8e7c4d5e4c3b2c3e6d5d1b3f8d8c3c4c8e6 25 Lasker Defense, Bernstein Variation, Mar del Plata Gambit
D56 16 d1c2e4f6f1d3d5c4d3c4c7c5e1h1b8c6f1d1c8d7 41 Russian Variation
D53 8 g1f3 23 
D53 9 c7c6e2e3d5c4f1c4 23 
D53 8 g5f6 23 : Modern Variation, Heral Variation
D41 6 c4d5f6d5e2e4d5c3b2c3c7c5g1f3c5d4c3d4f8b4c1d2d8a5 25 Semi-Tarrasch Defense, San Sebastian Variation
D35 6 e2e3f8e7c4d5e6d5f1d3e8h8g1f3c7c6 25 Exchange Variation
D40 6 g1f3c7c5c1g5 25 Semi-Tarrasch Defense, Pillsbury Variation
D41 8 c4d5f6d5e2e4d5c3b2c3c5d4c3d4f8b4c1d2b4d2d1d2e8h8f1b5 48 Kmoch Variation
D40 8 e2e3b8c6a2a3c5d4e3d4f8d6 46 
D40 10 f1d3f8d6e1h1e8h8 46 , Symmetrical Variation
D40 14 d1e2d8e7d4c5d6c5e3e4 48 Levenfish Variation
D37 7 f8e7c1f4e8h8e2e3c7c6 25 Harrwitz Attack, Orthodox Defense
D37 8 e2e3e8h8 25 Three Knights Variation
D30 4 g1f3c7c5 26 arrasch Defense, Pseudo-Tarrasch
D30 6 c4d5e6d5c1g5 58  Bishop Attack
D34 8 g2g3b8c6f1g2g8f6e1h1f8e7b1c3e8h8c1g5c8e6a1c1b7b6 43 Stoltz Variation
D31 5 c7c6b1c3d5c4a2a4f8b4e2e3b7b5c1d2d8b6 25 Semi-Slav, Junge Variation
D53 5 g8f6b1c3b8c6c1g5f8e7e2e3e8h8 23 
D56 12 a1c1h7h6g5h4 23 
D56 15 f6e4 23 : Lasker Defense
D24 7 d5c4c1g5 15 Accepted
D53 9 f8e7 15 Declined
D53 10 e2e4 23 
D24 8 e2e4 15 Accepted
D68 7 f8e7c1g5e8h8e2e3b8d7a1c1c7c6f1d3d5c4d3c4f6d5g5e7d8e7e1h1d5c3c1c3e6e5d1b1 15 Declined: Orthodox Defense, Classical Variation
D30 6 e2e3c7c6b1d2g7g6 25 Spielmann Variation
D06 3 g8f6 25 Marshall Defense
D06 4 c4d5c7c6 41 , Tan Gambit
D00 2 d1d3 0 Amazon Attack
D00 2 e2e3 0 Queen's Pawn Game
D00 3 g8f6 17 
D00 4 f1d3 17 : Stonewall Attack
D00 2 e2e4 0 Blackmar-Diemer Gambit
D00 3 d5e4b1c3c7c5 22 : Reversed Albin Countergambit
D00 5 c8f5 24 Zeller Defense
D00 6 f2f3g8f6f1c4 38 , Soller Attack
D00 5 e7e5 24 Lemberger Countergambit
D00 6 c1e3 47 , Soller Attack
D00 6 c3e4 49 Lange Gambit
D00 6 d1h5 49 Sneiders Attack
D00 6 d4e5 49 Endgame Variation
D00 6 g1e2 49 Rasmussen Attack
D00 5 f7f5 24 Netherlands Variation
D00 5 g8f6 22 
D00 6 c1e3 22 : Rasa-Studier Gambit
D00 6 c1g5 24 von Popiel Gambit
D00 7 c8f5g5f6e7f6g2g4f5g6d1e2f8b4e2b5 41 , Zilbermints Variation
D00 6 f2f3a7a6 22  Declined: Gedult Defense
D00 7 b8c6 33 Lamb Defense
D00 7 c7c5 33 Brombacher Countergambit
D00 7 c7c6 33 O'Kelly Defense
D00 7 c8f5 33 Vienna Defense
D00 7 e4e3 33 Langeheinicke Defense
D00 7 e4f3 23 Accepted
D00 8 d1f3 31 : Ryder Gambit
D00 8 g1f3b7b6 34 itter Defense
D00 9 b8c6 33 Pietrowsky Defense
D00 9 b8d7 33 Schlutter Defense
D00 9 c7c5 33 Kaulich Defense
D00 9 c7c6 33 Ziegler Defense
D00 9 c8f5 33 Gunderam Defense
D00 10 f3e5e7e6g2g4f5e4 49 , Stader Variation
D00 9 c8g4 33 Teichmann Defense
D00 10 h2h3g4f3d1f3c7c6c1e3 50 , Classical Variation
D00 14 f3f2 53 iesielski Variation
D00 14 g2g4 52 Seidel-Hall Attack
D00 9 d8d6 33 Holwell Defense
D00 9 e7e6 33 Euwe Defense
D00 10 c1g5f8e7f1d3b8c6e1h1c6d4g1h1 45 , Zilbermints Gambit
D00 10 f1d3 47 Duthilleul Gambit
D00 9 g7g6 33 Bogoljubow Defense
D00 10 f1c4f8g7e1h1e8h8d1e1 51 , Studier Attack
D00 14 g1h1 53 Kloss Attack
D00 12 f3e5 53 Nimzowitsch Attack
D00 12 h2h4 53 Mad Dog Attack
D00 7 e7e5 23 Declined: Elbert Countergambit
D00 7 e7e6 33 Weinsbach Defense
D00 8 f3e4 50 , Pfrang Gambit
D00 4 c1e3 22 : Diemer-Rosenberg Attack
D00 4 f1c4 24 Fritz Attack
D00 4 f2f3 24 Blackmar Gambit
D00 2 f2f4 0 Queen's Pawn Game: Mason Attack
D02 2 g1f3 19 Zukertort Variation
D02 3 b8c6 19 Chigorin Variation
D02 3 c7c5 19 Krause Variation
D05 4 e2e3g8f6b1d2e7e6b2b3 19 Zukertort Variation
D02 4 g2g3c5d4f1g2 19 Chandler Gambit
D02 3 c7c6c1g5h7h6g5h4d8b6 19 Levitsky Attack, Euwe Variation, Modern Line
D02 3 c8f5c2c4e7e6b1c3c7c6 8 Gambit Declined: Baltic Defense, Pseudo-Slav
D02 3 e7e6c1f4 8 Pawn Game: London System, with e6
D02 5 g8f6 41 
D02 3 g8f6 19 Symmetrical Variation
D02 4 c1f4 19 London System
D02 5 c7c5e2e3 32 
D02 7 b8c6b1d2 32 
D02 9 e7e6c2c3 32 
D03 4 c1g5 19 Torre Attack
D03 5 e7e6b1d2f8e7c2c3b8d7e2e3 31 
D03 6 e2e3b8d7f1d3 31 
D03 7 c7c5b1d2 31 
D03 9 b8c6c2c3 31 
D03 8 c2c3b8c6 31 
D03 10 f1d3 31 
D03 9 b8d7 31 
D03 10 b1d2 31 
D03 11 f8d6 31 
D03 11 f8e7 31 
D03 5 f6e4 31 , Gossip Variation
D03 5 g7g6 34 rünfeld Variation
D03 6 e2e3 52 
D02 4 c2c4b7b5 19 Zilbermints Countergambit
D49 5 c7c6b1c3e7e6e2e3b8d7f1d3d5c4d3c4b7b5c4d3a7a6e3e4c6c5e4e5c5d4c3b5d7e5f3e5a6b5e1h1 0 Semi-Slav Defense: Meran Variation, Sozin Variation
D45 9 f6e4f1d3f7f5 19 Stonewall Defense
D45 6 e2e3e7e6b1c3b8d7d1c2f8d6b2b3 22 ltz Variation
D45 13 e8h8c1b2 35 
D65 5 e7e6b1c3f8e7c1g5e8h8e2e3b8d7a1c1c7c6d1c2a7a6c4d5 0 Queen's Gambit Declined: Orthodox Defense, Rubinstein Attack
D65 17 e6d5f1d3 60 
D67 14 f1d3d5c4d3c4f6d5h2h4 43 Janowski Variation
D60 12 d1b3 43 Rauzer Variation
D04 4 e2e3 8 Pawn Game: Colle System
D04 5 c8f5 31 , Anti-Colle
D05 5 e7e6 31 
D05 6 b2b3 31 
D05 7 c7c5c1b2b8c6 31 
D05 10 b1d2 31 
D05 10 f1d3 31 
D05 6 f1d3 31 
D05 7 f8d6e1h1e8h8b2b3b8d7c1b2 0 Rubinstein Opening: Semi-Slav Defense
D05 13 c7c6 37 
D05 14 b1d2 37 
D04 5 g7g6f1d3f8g7 0 Queen's Pawn Game: Colle System, Grünfeld Formation
D02 4 g2g3 19 Symmetrical Variation, Pseudo-Catalan
D02 5 c7c6f1g2c8g4 56 
D11 8 e1h1b8d7c2c4 0 Slav Defense: Modern Line
D00 2 g2g4 0 Queen's Pawn Game: Zurich Gambit
A41 1 d7d6 17 
A41 2 c2c4 0 Old Indian Defense
A41 3 e7e5 0 Rat Defense: English Rat
A41 4 d4e5b8c6 24 , Lisbon Gambit
A41 5 c8e6 26 Pounds Gambit
A41 2 g1f3c8g4 0 Wade Defense
A41 4 c2c4b8d7d1b3a8b8 0 Zukertort Opening: Wade Defense, Chigorin Plan
A41 3 g7g6 0 Queen's Pawn Game: Rossolimo Variation
A41 4 c2c4f8g7e2e4c8g4 0 Robatsch Defense: Rossolimo Variation
A40 1 e7e5 0 Englund Gambit
A40 2 d4d5 14  Declined
A40 3 f8c5e2e4d8h4 23 : Diemer Counterattack
A40 2 d4e5b8c6g1f3d8e7 14 : Main Line
A40 6 d1d5 16 Stockholm Variation
A40 5 f7f6 17 oller Gambit Deferred
A40 5 f8c5 16 Felbecker Gambit
A40 5 g8e7 16 Zilbermints Gambit
A40 3 d7d6 16 Hartlaub-Charlick Gambit
A40 3 d8h4 16 Mosquito Gambit
A40 3 f7f6 16 Soller Gambit
A40 2 e2e3 14  Declined: Reversed French
A40 2 g1f3 34 Alekhine
A40 3 e5e4 34 Krebs
A40 4 f3e5 34 Mokele Mbembe
A40 4 f3g1 34 Brooklyn
A40 1 e7e6 0 Horwitz Defense
A40 2 c2c4b7b6 0 English Defense
D31 4 b1c3d7d5 0 Queen's Gambit Declined: Alapin Variation
A40 4 e2e4c8b7f1d3b8c6 0 English Defense: Perrin Variation
A40 6 f2f3f7f5e4f5g8h6 18 oli Gambit
A40 3 c7c5d4d5e6d5c4d5d7d6b1c3g7g6e2e4f8g7g1f3g8e7 0 Benoni Defense: Franco-Sicilian Hybrid
A40 3 e6e5 0 Horwitz Defense: Zilbermints Gambit
A40 3 f8b4 0 Kangaroo Defense
A40 4 b1c3 16 : Keres Defense, Transpositional Variation
E08 3 g8f6g1f3d7d5g2g3f8e7f1g2e8h8e1h1b8d7d1c2c7c6f1d1b7b6a2a4 0 Catalan Opening: Closed, Zagoryansky Variation
C00 2 e2e4d7d6 0 Rat Defense: Small Center Defense
A80 1 f7f5 0 Dutch Defense
A80 2 b1c3 13 : Raphael Variation
A80 3 d7d5 0 Queen's Pawn Game: Veresov Attack, Dutch System
A80 4 e2e4 0 Dutch Defense: Kingfisher Gambit
A80 3 g8f6g2g4 15 Spielmann Gambit
A80 2 c1f4e7e6g2g4 16 enechaud Gambit
A80 2 c1g5 15 Hopton Attack
A84 2 c2c4 13 
A84 3 e7e6 13 : Classical Variation
A84 4 b1c3 15 Rubinstein Variation
A84 4 e2e4 15 Bellon Gambit
A90 4 g1f3g8f6g2g3c7c6f1g2d7d5e1h1f8d6 15 Stonewall Variation, Modern Variation
A84 3 g7g6b1c3g8h6 15 Bladel Variation
A84 3 g8f6 15 Normal Variation
A85 4 b1c3 15 Queen's Knight Variation
A84 5 d7d6g1f3b8c6 15 Krause Variation
A86 4 g2g3 15 Fianchetto Variation
A86 5 d7d6f1g2c7c6b1c3d8c7 15 Hort-Antoshin System
A90 5 e7e6f1g2 15 Classical Variation
A90 7 d7d5g1f3 34 
A90 7 f8b4 15 Nimzo-Dutch Variation
A90 8 c1d2b4e7 36 , Alekhine Variation
A91 7 f8e7 15 Classical Variation
A92 8 g1f3e8h8 34 
A92 10 e1h1d7d5 15 Stonewall Variation
A92 12 b1c3 34 
A95 13 c7c6 34 
A95 14 d1c2d8e8c1g5 34 , Chekhover Variation
A93 12 b2b3 36 Botvinnik Variation
A94 13 c7c6c1a3 34 
A96 11 d7d6 15 Classical Variation
A96 12 b1c3a7a5 34 , Buenos Aires Variation
A97 13 d8e8 36 Ilyin-Zhenevsky Variation
A99 14 b2b3 61 , Modern Main Line
A98 14 d1c2 63 Alatortsev-Lisitsyn Line
A97 14 f1e1 63 Winter Variation
A96 13 f6e4 36 Huisl Variation
A92 11 f6e4 15 Alekhine Variation
A91 8 g1h3 15 Classical Variation, Blackburne Attack
A86 5 g7g6 15 Leningrad Variation
A87 6 f1g2f8g7g1f3 34 
A80 2 d1d3 15 Alapin Variation
A80 3 d7d5g2g4 15 Manhattan Gambit, Anti-Stonewall
A80 3 d7d6g2g4 38 Modern
A80 3 e7e6g2g4 38 Classical Line
A80 3 g7g6g2g4 38 Leningrad
A82 2 e2e4 15 Staunton Gambit
A82 3 f5e4 30  Accepted
A83 4 b1c3g8f6c1g5 30 
A83 7 b7b6 30 , Nimzowitsch Variation
A83 7 c7c6 32 Chigorin Variation
A83 7 g7g6f2f3 32 Lasker Variation
A83 8 h2h4 32 Alekhine Variation
A82 6 f2f3 15 Blackmar's Second Gambit
A82 6 g2g4 15 Staunton Gambit, Tartakower Variation
A82 4 b1d2 32 American Attack
A80 2 g1f3e7e5 15 Omega-Isis Gambit
A80 3 g8f6c2c3 15 Barcza Variation
A81 2 g2g3 15 Fianchetto Attack
A81 3 c7c6f1g2g7g6g1f3f8g7e1h1g8h6 15 Leningrad, Basman System
A81 3 g7g6f1g2f8g7g1h3 24  Variation, Carlsbad Variation
A81 3 g8f6f1g2e7e6g1h3 15 Blackburne Variation
A81 5 g7g6 15 Semi-Leningrad Variation
A89 6 g1f3f8g7e1h1e8h8c2c4d7d6b1c3b8c6 15 Leningrad Variation, Matulovic Variation
A88 13 c7c6 36 Warsaw Variation
A80 2 g2g4 15 Krejcik Gambit
A80 3 e7e5 15 Hevendehl Gambit
A80 3 f5g4e2e4d7d5b1c3 15 Krejcik Gambit, Tate Gambit
A80 2 h2h3 16 orchnoi Attack
A80 3 g8f6g2g4 15 Janzen-Korchnoi Gambit
A40 1 g7g5 0 Borg Defense: Borg Gambit
A40 1 g7g6 0 Queen's Pawn Game: Modern Defense
B06 2 b1c3f8g7e2e4c7c5d4d5d8a5 0 Pterodactyl Defense: Eastern, Benoni Pterodactyl
A40 2 c2c4f8g7b1c3c7c5d4d5d7d6e2e4g7c3b2c3d8a5 21 Central, Benoni Beefeater Pterodactyl
A40 7 d8a5 21 Fianchetto, Queen Benoni Pterodactyl
A40 7 g7c3b2c3d8a5 39 Pteranodon
A40 9 f7f5 0 Modern Defense: Beefeater Variation
A40 6 e2e3 0 Pterodactyl Defense: Queen Pterodactyl, Quiet Line
A41 5 d7d6 0 Modern Defense
A42 6 e2e4 14 : Averbakh System
A42 7 b8c6 16 Kotov Variation
A42 7 f7f5 16 Randspringer Variation
A40 4 e2e4c7c5d4d5d8a5 0 Pterodactyl Defense: Central, Benoni Pterodactyl
A42 5 d7d6b1c3c7c5g1e2d8a5 31 ogolubovia
A42 6 c1e3g8f6f2f3 0 Modern Defense: Averbakh Variation, Pseudo-Sämisch
A41 5 e7e5 16 Neo-Modern Defense
B06 2 e2e4f8g7b1c3c7c5d4d5 0 Pterodactyl Defense: Eastern, Benoni
D00 2 g1f3f8g7b1c3d7d5 0 Queen's Pawn Game: Chigorin Variation, Fianchetto Defense
D02 4 c1f4c7c5c2c3c5d4c3d4d8a5 19 London System, Pterodactyl Variation
A40 4 e2e3c7c5f1d3c5d4f3d4d8a5 0 Colle System: Siroccopteryx Variation
A40 7 d8a5 14 Pterodactyl Variation
A40 4 g2g3c7c5f1g2d8a5 0 Pterodactyl Defense: Fianchetto, Queen Pterodactyl
A40 2 h2h4g8f6h4h5 0 Modern Defense: Lizard Defense, Pirc-Diemer Gambit
A45 1 g8f6 0 Indian Defense
A45 2 b1c3c7c5 14 : Reversed Chigorin Defense
A45 3 d7d5 0 Queen's Pawn Game: Chigorin Variation
D01 4 c1g5 0 Richter-Veresov Attack
D01 5 b8d7g1f3 22 : Two Knights System
D01 7 g7g6 42 , Grünfeld Defense
D01 5 c7c5g5f6g7f6e2e4d5e4d4d5 24 Malich Gambit
D01 5 c8f5 22 
D01 6 f2f3 22 : Richter Variation
D01 6 g5f6 24 Veresov Variation
D01 5 f6e4 24 Boyce Defense
A45 4 d1d3 0 Amazon Attack: Siberian Attack
D00 4 e2e4 0 Queen's Pawn Game: Hübsch Gambit
A45 3 e7e5 0 Indian Defense: Maddigan Gambit
A45 2 b1d2e7e5 16 Lazard Gambit
A45 2 b2b3 0 Basque Opening
A45 2 c1f4 0 Indian Defense: Accelerated London System
A45 2 c1g5 0 Trompowsky Attack
A45 3 c7c5d4d5d8b6b1c3 17 : Poisoned Pawn Variation
A45 3 e7e6 19 Classical Defense
A45 4 e2e4 36 , Big Center Variation
A45 3 f6e4g5f4g7g5 19 Borg Variation
A45 4 g5h4 19 Edge Variation
A45 5 c7c6b1d2d8a5c2c3e4d2d1d2d7d5e2e4 33 , Hergert Gambit
A45 5 d7d5f2f3e4f6b1c3c8f5e2e4 49 
A45 4 h2h4 19 Raptor Variation
A45 5 e4g5h4g5e7e5 35 , Hergert Gambit
A50 2 c2c4 0 Indian Defense: Normal Variation
A50 3 b7b5 16 Pyrenees Gambit
A50 3 b7b6 0 Queen's Indian Accelerated
A50 3 b8c6 0 Mexican Defense
A50 4 d4d5c6e5f2f4 15 : Horsefly Gambit
A56 3 c7c5 0 Benoni Defense
A56 4 d4c5e7e6 14 : Weenink Variation
A57 4 d4d5b7b5 3 ko Gambit
A57 6 a2a4 12  Declined: Sosonko Variation
A57 6 b1d2 23 Quiet Line
A57 6 c1g5 23 Bishop Attack
A57 6 c4b5a7a6 13 Accepted
A57 8 b1c3 12 : Zaitsev System
A57 9 a6b5e2e4b5b4c3b5 22 Variation, Nescafe Frappe Attack
A57 13 d7d6f1c4 14 Nescafe Frappe Attack
A58 8 b5a6 12  Accepted: Fully Accepted Variation
A59 9 c8a6b1c3d7d6e2e4 23 Yugoslav
A58 12 g1f3g7g6f3d2 12 : Nd2 Variation
A58 14 g2g3 14 Fianchetto Variation
A59 9 g7g6b1c3c8a6e2e4a6f1e1f1d7d6g1e2 12  Accepted: Yugoslav
A59 16 g2g3 12 
A58 12 f2f4 12  Accepted: Central Storming Variation
A59 12 g1f3d7d6e2e4a6f1e1f1f8g7g2g3e8h8f1g2 23 King Walk Variation
A58 12 g2g3d7d6f1g2f8g7g1f3 23 Fianchetto Variation
A57 8 b5b6 23 Pawn Return Variation
A57 8 e2e3 23 Modern Variation
A57 8 f2f3 23 Dlugy Variation
A57 6 e2e4 13 Declined: Hjørring Countergambit
A57 6 f2f3 23 Pseudo-Sämisch
A57 6 g1f3 23 Main Line
A57 6 g2g4 12 : Mutkin Countergambit
A56 5 d7d6 3 oni Defense: Hromádka System
A56 5 e7e5 16 Czech Benoni Defense
A56 6 b1c3d7d6e2e4g7g6 16 King's Indian System
A60 5 e7e6 16 Modern Variation
A65 6 b1c3e6d5c4d5d7d6e2e4 16 King's Pawn Line
A65 11 g7g6f2f3f8g7 32 
A65 14 c1e3 32 , with Be3
A65 14 c1g5 40 g5
A65 14 g1e2 39 Nge2
A66 12 f2f4 16 Pawn Storm Variation
A66 13 f8g7e4e5 16 Mikenas Variation
A67 14 f1b5 16 Taimanov Variation
A68 14 g1f3e8h8 16 Four Pawns Attack
A69 16 f1e2f8e8 33 , Main Line
A72 12 g1f3f8g7f1e2e8h8 16 Classical Variation
A73 16 e1h1 35 , Main Line
A74 17 a7a6a2a4 37 Full Line
A76 17 f8e8 37 Czerniak Defense
A77 18 f3d2 53 , Tal Line
A79 19 b8a6f2f3 53 
A60 9 f8d6 16 Modern Variation, Snake Variation
A56 5 f6e4 0 Vulture Defense
A56 4 e2e3g7g6b1c3f8g7g1f3e8h8f1e2c5d4e3d4d7d5e1h1b8c6 0 Grünfeld Defense: Three Knights Variation, Burille Variation, Reversed Tarrasch
A50 3 c7c6 0 Slav Indian
A53 3 d7d6 0 Old Indian Defense
A55 4 b1c3b8d7e2e4e7e5g1f3 18 : Normal Variation
E94 9 g7g6f1e2f8g7e1h1e8h8 0 King's Indian Defense: Orthodox Variation, Positional Defense
A53 5 c7c6 0 Old Indian Defense: Czech Variation, with Nc3
A53 5 c8f5 20 Janowski Variation
A53 6 e2e4 38 , Grinberg Gambit
A53 6 f2f3 40 Main Line
A53 6 g2g3 40 Fianchetto Variation
A54 5 e7e5 20 Ukrainian Variation
A54 6 e2e3b8d7f1d3 20 Duz-Khotimirsky Variation
A54 6 g1f3 20 Two Knights Variation
A53 4 g1f3c7c6 20 Czech Variation, with Nf3
A54 5 c8g4 20 Tartakower-Indian
A53 4 g2g4 20 Aged Gibbon Gambit
A51 3 e7e5 0 Indian Defense: Budapest Gambit
A51 4 d4e5 31  Accepted
A51 5 f6e4 40 , Fajarowicz Defense
A51 6 a2a3 60 , Bonsdorf Variation
A51 6 d1c2 62 Steiner Variation
A52 5 f6g4 42 Main Line
A52 6 c1f4 51 , Rubinstein Variation
A52 6 e2e4 53 Alekhine Variation
A52 7 d7d6 71 , Tartakower Defense
A52 7 g4e5 73 Abonyi Variation
A52 6 g1f3 54 dler Variation
D34 3 e7e6b1c3c7c5g1f3d7d5c4d5e6d5g2g3b8c6f1g2f8e7e1h1e8h8c1g5c8e6a1c1c5c4 0 Tarrasch Defense: Classical Variation, Bogoljubow Variation
D54 5 d7d5c1g5f8e7e2e3e8h8a1c1 0 Queen's Gambit Declined: Neo-Orthodox Variation
D63 10 g1f3b8d7a1c1b7b6c4d5e6d5f1d3 25 Orthodox Defense, Pillsbury Variation
D53 9 f6e4 25 Lasker Defense
D57 9 h7h6g5h4e8h8g1f3f6e4h4e7d8e7c4d5e4c3b2c3e6d5d1b3e7d6 39 , Bernstein Variation
D35 6 c4d5 25 Exchange Variation
D35 7 e6d5c1g5 43 , Positional Variation
D35 9 c7c6 65 
D36 10 d1c2 45 Reshevsky Variation
D36 11 f8e7e2e3b8d7f1d3 64 
D36 13 e8h8f1d3 64 
D36 15 h7h6g5h4 64 
D35 9 f8e7e2e3e8h8f1d3b8d7d1c2f8e8g1e2d7f8e1a1 45 Chameleon Variation
D35 11 h7h6g5h4c8g4 46 arlsen Variation
D37 6 g1f3f8e7c1f4e8h8e2e3b8d7c4c5 25 Harrwitz Attack, Two Knights Defense, Blockade Line
D64 8 c1g5e8h8e2e3b8d7a1c1c7c6a2a3a7a6d1c2 25 Orthodox Defense, Rubinstein Attack
E20 5 f8b4 0 Nimzo-Indian Defense
E24 6 a2a3 20 : Sämisch Variation
E26 7 b4c3b2c3c7c5e2e3 40 
E26 11 b7b6 40 , O'Kelly Variation
E27 9 e8h8 40 
E30 6 c1g5 22 Leningrad Variation
E30 7 h7h6g5h4c7c5d4d5b7b5 41 , Averbakh Gambit
E31 11 d7d6 43 Benoni Defense
E22 6 d1b3 22 Spielmann Variation
E23 7 c7c5d4c5b8c6 41 , Romanovsky Gambit
E23 10 g1f3f6e4c1d2e4c5 43 Stahlberg Variation
E23 14 b3c2f7f5g2g3 62 
E23 13 e4d2 43 Carlsbad Variation
E32 6 d1c2 22 Classical Variation
E33 7 b8c6 41 , Zurich Variation
E33 8 g1f3d7d6 43 Milner-Barry Variation
E38 7 c7c5 43 Berlin Variation
E38 8 d4c5b4c3 59 , Steiner Variation
E39 9 e8h8 61 Pirc Variation
E39 10 a2a3b4c5g1f3b7b6 61 Macieja System
E34 7 d7d5 43 Noa Variation
E36 8 a2a3 56 
E36 9 b4c3c2c3b8c6 56 , Botvinnik Variation
E36 11 c7c5 43 Romanishin Gambit
E36 11 f6e4 43 Noa Variation, Main Line
E37 12 c3c2 56 
E37 13 b8c6e2e3e6e5 56 , San Remo Variation
E37 13 c7c5 43 Modern Variation
E34 8 c4d5d8d5g1f3d5f5c2d1e6e5 43 Belyavsky Gambit
E35 9 e6d5 43 Noa Variation
E32 7 e8h8a2a3b4c3c2c3b7b5 43 Vitolins-Adorjan Gambit
E32 11 b7b6 43 Keres Defense
E38 8 e2e3d7d5g1f3c7c5 43 Berlin Variation
E20 6 d1d3 22 Mikenas Attack
E40 6 e2e3 22 Rubinstein System
E43 7 b7b6 22 St. Petersburg Variation
E43 8 f1d3c8b7g1f3 46 
E43 11 e8h8 46 
E43 12 e1h1 46 
E43 13 c7c5 46 
E43 14 c3a4c5d4a2a3b4e7 46 
E52 13 d7d5 22 Normal Variation, Schlechter Defense
E43 11 f6e4 22 St. Petersburg Variation, with Ne4
E44 8 g1e2 46 
E44 9 c7c5a2a3b4a5 46 , Romanishin-Psakhis Variation
E45 9 c8a6 48 Fischer Variation
E44 9 f6e4 48 American Variation
E40 7 b8c6 22 Rubinstein System, Taimanov Variation
E41 7 c7c5 39 
E29 8 f1d3b8c6a2a3b4c3b2c3e8h8 22 Sämisch Variation
E29 14 g1e2b7b6e3e4f6e8 40 , Capablanca Variation
E41 10 g1f3b4c3b2c3d7d6 22 Rubinstein System, Hübner Variation
E41 14 e1h1e8h8 58 
E42 8 g1e2 41 Rubinstein Variation
E42 9 c5d4e3d4e8h8a2a3 61 , Main Line
E42 12 c4c5 63 Sherbakov Attack
E46 7 e8h8 22 Normal Variation
E28 8 a2a3b4c3b2c3 22 Sämisch Variation
E47 8 f1d3 22 Normal Variation
E43 9 c7c5g1f3b7b6e1h1c8b7c3a4d8e7 22 St. Petersburg Variation
E48 9 d7d5 22 Normal Variation, Classical Defense
E49 10 a2a3b4c3b2c3 40 Botvinnik System
E59 13 d5c4d3c4c7c5g1f3b8c6e1h1d8c7d1c2 41 ernstein Defense
E52 10 g1f3b7b6 40 Schlechter Defense
E48 11 b8c6e1h1 22 Ragozin Defense
E51 13 d5c4 30 Variation
E53 11 c7c5 22 Normal Variation, Gligoric System
E53 12 e1h1b7b6 55 , Keres Variation
E56 13 b8c6 57 Bernstein Defense
E58 14 a2a3b4c3b2c3 40 Bernstein Defense, Exchange Line
E59 17 d5c4d3c4 57 
E57 15 d5c4d3c4c5d4 40 Gligoric System, Bernstein Defense
E53 13 b8d7 55 
E54 13 d5c4d3c4 55 , Exchange Variation
E55 15 b8d7 57 Bronstein Variation
E54 15 c5d4e3d4 57 Exchange Variation
E54 15 d8e7 57 Smyslov Variation
E46 8 g1e2 22 Reshevsky Variation
E46 9 d7d5a2a3b4d6 22 Simagin Variation
E50 8 g1f3 20 
E51 9 d7d5 20 : Normal Variation, Ragozin Variation
E51 10 a2a3 40 Sämisch Deferred
E43 7 f6e4d1c2f7f5g1f3b7b6f1d3c8b7 22 St. Petersburg Variation
E20 6 e2e4 22 Dilworth Gambit
E20 6 f2f3 22 Kmoch Variation
E25 7 d7d5a2a3b4c3b2c3c7c5c4d5 22 Sämisch Variation
E25 13 f6d5d4c5 40 , Keres Variation
E25 15 f7f5 42 Romanovsky Variation
E24 12 e2e3e8h8c4d5f6d5 42 Botvinnik Variation
E21 6 g1f3 22 Three Knights Variation
E43 7 b4c3b2c3b7b6e2e3c8b7f1d3e8h8e1h1 22 St. Petersburg Variation
E43 7 b7b6e2e3f6e4d1c2 46 
E43 11 c8b7f1d3b4c3b2c3f7f5e1h1 46 
E21 7 c7c5d4d5 22 Three Knights Variation, Korchnoi Variation
E21 9 f6e4 47 Euwe Variation
E20 8 g2g3c5d4f3d4e8h8f1g2d7d5c4d5f6d5 22 Romanishin Variation, English Hybrid
E20 9 e8h8f1g2 42 
E20 6 g2g3 42 
E00 4 c1g5 0 Indian Defense: Seirawan Attack
E00 4 d1b3 14 
E10 4 g1f3 14 : Anti-Nimzo-Indian
E10 5 a7a6 16 Dzindzi-Indian Defense
E12 5 b7b6 0 Queen's Indian Defense
E12 6 a2a3 22 : Petrosian Variation
E12 7 c8a6d1c2a6b7 43 , Farago Defense
E12 7 c8b7b1c3 24 Kasparov-Petrosian Variation
E12 9 d7d5 52 , Main Line
E12 10 c4d5e6d5 54 Classical Variation
E12 11 f6d5 54 Modern Variation
E12 12 c1d2 54 Romanishin Attack
E12 12 d1a4 55 ashkovsky Attack
E12 12 d1c2 54 Kasparov Attack
E12 12 e2e3 54 Petrosian Attack
E12 9 f6e4 54 Andersson Variation
E12 9 f8e7 54 Marco Defense
E12 9 g7g6 54 Hedgehog Variation
E12 6 b1c3 32  Variation
E12 7 c8b7a2a3d7d5c4d5f6d5e2e4 32 -Petrosian Variation, Polovodin Gambit
E12 8 c1g5h7h6g5h4g7g5h4g3f6h5 32  Variation, Botvinnik Attack
D55 7 d7d5c4d5e6d5c1g5f8e7e2e3e8h8f1d3c8b7f3e5 8 Gambit Declined: Pillsbury Attack
E13 7 f8b4c1g5h7h6g5h4c8b7 8 Indian Defense: Kasparov Variation
E12 6 c1f4 24 Miles Variation
E14 6 e2e3 24 Spassky System
E14 7 c8b7 38 
E14 8 f1d3 38 
E14 9 c7c5 38 3
E14 10 b1c3c5d4e3d4f8e7e1h1d7d5c4d5f6d5 39 
E14 10 e1h1f8e7b2b3e8h8c1b2c5d4f3d4 24 Averbakh Variation
E14 9 d7d5 24 Spassky System
E15 6 g2g3 24 Fianchetto Variation
E15 7 c8a6 44 , Nimzowitsch Variation
E15 8 b2b3 67 , Quiet Line
E15 9 f8b4 46 Check Variation
E15 10 c1d2b4e7 61 , Intermezzo Line
E15 11 d8e7 63 Modern Line
E15 8 d1a4 46 Nimzowitsch Variation, Nimzowitsch Attack
E15 8 d1b3 69 Timman's Line
E15 7 c8b7 46 Traditional Line
E15 8 f1g2c7c5 46 Sämisch Variation
E15 10 d4d5e6d5f3g5 24 Buerger Variation
E15 12 f3h4 24 Fianchetto Variation, Rubinstein Variation
E16 9 f8b4 24 Capablanca Variation
E11 10 c1d2b4d2d1d2e8h8b1c3f6e4d2c2e4c3f3g5 0 Bogo-Indian Defense: Monticelli Trap
E16 11 b4e7 0 Queen's Indian Defense: Riumin Variation
E17 9 f8e7 24 Traditional Variation
E17 10 b1c3 24 Anti-Queen's Indian System
E17 11 f6e4c1d2 24 Opocensky Variation
E17 10 e1h1 24 Classical Variation
E18 11 e8h8b1c3 43 , Traditional Variation
E18 13 b8a6 46 iviakov Defense
E18 13 d7d5 46 raditional Variation, Nimzowitsch Line
E19 13 f6e4d1c2e4c3c2c3 68 Main Line
E17 12 b2b3 24 Euwe Variation
E17 12 d4d5e6d5f3d4 24 Classical Variation, Taimanov Gambit
E17 14 f3h4 45 Polugaevsky Gambit
E17 12 f1e1 24 Fianchetto Variation, Kramnik Variation
E10 5 c7c5d4d5b7b5 0 Blumenfeld Countergambit
E10 8 c1g5 24 : Duz-Khotimirsky Variation
E10 9 e6d5c4d5h7h6 26 Spielmann Variation
E10 8 d5e6f7e6c4b5d7d5 24  Accepted
A61 7 e6d5c4d5d7d6b1c3g7g6 1 enoni Defense
A61 12 c1g5 14 : Uhlmann Variation
A70 12 e2e4 16 Classical Variation
A71 13 f8g7c1g5 35 , Averbakh-Grivas Attack
A70 14 f1e2 37 Traditional Variation
A75 15 e8h8e1h1a7a6a2a4c8g4 37 Argentine Counterattack
A78 17 f8e8f3d2b8a6 37 Czerniak Defense
A70 14 h2h3 37 New York Variation
A61 12 f3d2 16 Knight's Tour Variation
A61 12 g2g3 16 Fianchetto Variation
D37 5 d7d5b1c3 0 Queen's Gambit Declined: Three Knights Variation
D37 7 b8d7 25 Barmen Variation
D37 8 c1g5h7h6g5h4d5c4 25 Knight Defense, Alekhine Gambit
D35 8 c4d5e6d5c1f4 25 Exchange Variation, Sämisch Variation
D40 7 c7c5 25 Semi-Tarrasch Defense
D41 8 c4d5 46 
D41 9 c5d4d1d4e6d5e2e4d5e4d4d8 46 , Endgame Variation
D41 9 f6d5e2e3 48 Pillsbury Variation
D42 11 b8c6f1d3 48 Main Line
D41 10 e2e4 48 Exchange Variation
D41 11 d5c3b2c3 66 
D41 10 g2g3 46 
D41 11 b8c6f1g2 46 
D44 7 c7c6c1g5d5c4e2e4b7b5e4e5h7h6g5h4g7g5f3g5f6d5 0 Semi-Slav Defense: Botvinnik Variation, Alatortsev System
D44 17 h6g5h4g5b8d7d1f3 40 Szabo Variation
D37 7 d5c4 0 Queen's Gambit Declined: Three Knights, Vienna Variation
D37 8 e2e3 25 Vienna Variation, Quiet Variation
D38 7 f8b4 25 Ragozin Defense
D38 8 c1g5b8d7e2e3c7c5 25 Westphalian Variation
D39 9 d5c4 25 Ragozin Defense, Vienna Variation
D38 8 d1a4 42 Alekhine Variation
D37 7 f8e7c1f4 25 Harrwitz Attack
D37 9 e8h8e2e3b8d7 40 , Two Knights Defense
D37 11 c7c5d4c5e7c5 42 Main Line
D37 14 d1c2b8c6a1d1d8a5a2a3 40 
D37 16 a2a3d8a5e1a1 40 
D37 8 c1g5e8h8d1c2 25 Miles Variation
D55 10 e2e3 26 odern Variation, Normal Line
D60 11 b8d7 25 Orthodox Defense
D63 12 a1c1 41 , Main Line
D63 13 a7a6 43 Henneberger Variation
D63 14 c4c5 64 
D63 15 c7c6 64 
D63 16 f1d3 64 
D63 14 c4d5 43 Swiss, Carlsbad Variation
D63 13 c7c6 43 Main Line
D64 14 d1c2 43 Rubinstein Attack
D64 15 a7a6 60 
D68 14 f1d3d5c4d3c4f6d5g5e7d8e7e1h1d5c3c1c3e6e5d1c2 43 Classical Variation
D62 12 d1c2c7c5c4d5 43 Rubinstein Variation, Flohr Line
D60 12 f1d3 43 Botvinnik Variation
D60 13 c7c6 62 
D55 11 h7h6 25 Neo-Orthodox Variation
D55 12 g5f6 25 Anti-Tartakower Variation
D55 9 h7h6g5f6e7f6e2e3e8h8a1c1c7c6f1d3b8d7e1h1d5c4d3c4 50 , Petrosian Variation
D55 10 g5h4e8h8e2e3 25 Neo-Orthodox Variation, Main Line
D58 13 b7b6 25 Tartakower Defense
D56 13 f6e4h4e7d8e7d1c2 25 Lasker Defense, Teichmann Variation
D30 6 c1g5 25 Traditional Variation
D30 7 f8b4 25 Vienna Variation
D30 7 h7h6 25 Capablanca Variation
E14 6 e2e3b7b6b1c3c8b7 8 Indian Defense, with e3
D35 9 f8d6c4d5e6d5 8 Gambit Declined: Exchange Variation
E14 10 f1d3 8 Indian Defense, with e3
E14 11 e8h8e1h1c8b7 31 
D32 7 c7c5c4d5e6d5b1c3a7a6f1e2b8c6 8 Gambit Declined: Tarrasch Defense
E14 7 f8e7b1c3e8h8b2b3b7b6 8 Indian Defense, with e3
E14 8 b2b3e8h8c1b2b7b6b1d2c8b7f1d3 31 
E14 10 f1d3b7b6 31 
E04 6 g2g3c7c6f1g2d5c4 0 Catalan Opening: Open Defense
E11 7 f8b4c1d2b4e7f1g2e8h8e1h1c7c6d1c2b8d7d2f4b7b6b1d2 0 Bogo-Indian Defense: Retreat Variation
E11 19 c8a6 38 
E06 14 d2f4b7b6 0 Catalan Opening: Closed
E09 7 f8e7f1g2e8h8e1h1b8d7d1c2c7c6b1d2 23 , Main Line
E09 15 b7b6 23  Variation, Traditional Variation
E09 14 c1f4b7b6b1d2c8b7e2e4d5e4d2e4f6e4c2e4 23 , Main Line
E09 11 c7c6d1c2b7b6b1d2c8b7e2e4b8d7 34 
E05 11 d5c4 17 Open Defense, Classical Line
E10 5 f6e4 0 Indian Defense: Döry Indian
E11 5 f8b4 0 Bogo-Indian Defense
E21 6 b1c3c7c5d4d5b7b5 0 Nimzo-Indian Defense: Three Knights Variation, Shocron Gambit
E11 6 b1d2 0 Bogo-Indian Defense: Grünfeld Variation
E14 7 b7b6a2a3b4d2d1d2c8b7e2e3 0 Queen's Indian Defense, with e3
E14 8 e2e3c8b7 31 , Bb4+ Line
E11 6 c1d2a7a5 0 Bogo-Indian Defense: Wade-Smyslov Variation
E16 8 g2g3b7b6f1g2c8b7 0 Queen's Indian Defense: Yates Variation
E11 7 b4d2 0 Bogo-Indian Defense: Exchange Variation
E11 7 b4e7 21 Retreat Variation
E11 7 b8c6 21 Haiti Variation
E11 7 c7c5 21 Vitolins Variation
E11 7 d8e7 21 Nimzowitsch Variation
E11 6 f3d2 22 ew England Variation
E00 4 g2g3 0 Catalan Opening
A62 5 c7c5d4d5e6d5c4d5d7d6b1c3g7g6f1g2f8g7g1f3e8h8 0 Benoni Defense: Fianchetto Variation
A64 16 e1h1a7a6a2a4b8d7f3d2f8e8 36 , Hastings Defense, Main Line
A63 17 b8d7 54 
E00 5 d7d5 0 Catalan Opening
E01 6 f1g2 15 : Open Defense
E01 7 c7c5g1f3b8c6 17 Tarrasch Defense
E02 7 d5c4 17 Open Defense
E03 8 d1a4b8d7a4c4 29 
E03 11 a7a6c4c2 29 , Alekhine Variation
E04 8 g1f3 29 
E04 9 b8c6d1a4f8b4 29 , Modern Sharp Variation
E05 9 f8e7 31 Classical Line
E06 7 f8e7g1f3 17 Closed
E07 9 e8h8e1h1b8d7 23 
E07 12 b1c3c7c6d1d3 23 , Botvinnik Variation
E08 12 d1c2 23 
E09 13 c7c6b1d2b7b6b2b3a7a5c1b2c8a6 23 , Sokolsky Variation
E08 14 b2b3 23 
E08 15 b7b6 23 
E08 14 c1f4b7b6b1d2c8b7e2e4 23 
E06 11 c7c6d1c2b7b6b1d2c8b7e2e4b8a6 23 
E08 14 f1d1b8d7c1f4 23 
E00 5 e6e5 17 Hungarian Gambit
E11 5 f8b4c1d2b4e7f1g2d7d5g1f3 0 Bogo-Indian Defense: Retreat Variation
E11 11 b8d7e1h1e8h8d1c2c7c6 38 
E11 16 b2b3 38 
E11 16 f1c1 38 
E11 16 f1d1 38 
E11 17 h7h6 38 
E11 11 e8h8 38 
E11 12 d1c2c7c6e1h1 38 
E11 12 e1h1 38 
E08 5 f8e7f1g2d7d5g1f3e8h8e1h1b8d7d1c2c7c6b2b3b7b6f1d1c8b7b1c3b6b5 0 Catalan Opening: Closed, Spassky Gambit
E00 4 g2g4 0 Indian Defense: Devin Gambit
A50 3 g7g5 16 Medusa Gambit
E60 3 g7g6 16 West Indian Defense
E61 4 b1c3 0 King's Indian Defense
D80 5 d7d5 0 Grünfeld Defense
D82 6 c1f4 17 : Brinckmann Attack
D83 7 f8g7a1c1e8h8e2e3c7c5d4c5d8a5 36 , Reshevsky Gambit
D83 8 e2e3e8h8 38 Grünfeld Gambit
D83 10 a1c1 54 , Capablanca Variation
D83 11 c7c5d4c5c8e6 56 Botvinnik Variation
D84 10 c4d5f6d5c3d5d8d5f4c7 54  Accepted
D80 6 c1g5 19 Stockholm Variation
D80 7 f6e4c3e4d5e4d1d2c7c5 19 Lundin Variation
D85 6 c4d5f6d5 19 Exchange Variation
D85 8 c3a4 37 , Nadanian Attack
D86 8 e2e4d5c3b2c3f8g7f1c4 39 Classical Variation
D88 13 c7c5g1e2b8c6c1e3e8h8e1h1c5d4c3d4 39 Spassky Variation
D89 19 c8g4f2f3c6a5c4d3c5d4c3d4g4e6 56 
D87 22 c4f7 40 eville Variation
D87 15 e8h8 40 passky Variation
D89 16 e1h1b8c6c1e3c8g4f2f3c6a5c4d3c5d4c3d4g4e6d4d5 40 okolsky Variation
D86 13 e8h8g1e2b7b6 40 imagin's Lesser Variation
D86 15 b8c6 49 Improved Variation
D86 15 d8d7 39 Larsen Variation
D86 16 e1h1b7b6 55 
D85 12 g1f3 39 Modern Exchange Variation
D85 13 c7c5 64 
D85 14 a1b1e8h8f1e2b8c6d4d5g7c3 64 , Pawn Grab Line
D81 6 d1b3 19 Russian Variation, Accelerated Variation
D95 6 e2e3f8g7d1b3d5c4f1c4e8h8g1f3b8d7f3g5 19 Pachman Variation
D80 6 f2f3 19 Lutikov Variation
D80 7 c7c5c4d5f6d5c3a4 36 , Murrey Attack
D90 6 g1f3 19 Three Knights Variation
D90 7 f8g7 42 
D92 8 c1f4 42 , Hungarian Attack
D93 9 e8h8e2e3 54 Variation
D91 8 c1g5 44 Petrosian System
D90 8 d1a4 19 Flohr Variation
D96 8 d1b3 19 Russian Variation
D97 9 d5c4b3c4e8h8e2e4 36 
D97 13 a7a6 36 , Hungarian Variation
D97 13 b7b6 38 Levenfish Variation
D97 13 b8a6 38 Prins Variation
D97 13 b8c6 38 Byrne Variation
D97 13 c7c6 38 Szabo Variation
D98 13 c8g4 39 myslov Variation
D99 14 c1e3f6d7c4b3 55 
D99 17 c7c5 38 Yugoslav Variation
D98 16 f1e2d7b6c4d3b8c6e1a1 38 Keres Variation
D94 8 e2e3 19 Three Knights Variation, Burille Variation
D94 9 e8h8b2b4 19 Makogonov Variation
D94 10 c1d2 19 Opocensky Variation
D95 10 d1b3 19 Three Knights Variation, Vienna Variation
D95 11 e7e6 19 Botvinnik Variation
D94 10 f1d3 19 Three Knights Variation, Paris Variation
D80 6 g2g4 19 Gibbon Gambit
D80 6 h2h4 19 Zaitsev Gambit
E70 5 f8g7e2e4 0 King's Indian Defense: Normal Variation
E70 7 d7d6 39 
E70 8 c1g5 23 Accelerated Averbakh Variation
E73 8 f1e2 23 Normal Variation, Standard Development
E73 9 e8h8c1e3 23 Semi-Averbakh System
E73 10 c1g5 23 Averbakh Variation
E73 11 a7a6 41 , Spanish Defense
E73 11 b8a6 43 Modern Defense
E73 12 d1d2c7c6 57 , Burgess Line
E73 11 b8c6 43 Nc6 Defense
E73 11 b8d7 43 Geller Defense
E74 11 c7c5 43 Benoni Defense
E74 12 d4c5 57 , Exchange Variation
E74 12 d4d5 59 Advance Variation
E75 13 e7e6 43 Main Line
E73 11 h7h6 43 Flexible Defense
E77 10 f2f4 23 Four Pawns Attack
E80 8 f2f3 23 Sämisch Variation
E81 9 e8h8 41 , Normal Defense
E82 10 c1e3b7b6 43 Double Fianchetto
E83 11 b8c6 43 Yates Defense
E83 12 g1e2a7a6 43 Panno Formation
E84 14 d1d2a8b8 49 Main Line
E83 13 a8b8 43 Ruban Variation
E81 11 c7c5 43 Sämisch Gambit
E81 12 d4c5d6c5d1d8f8d8e3c5 58  Accepted
E81 11 c7c6f1d3a7a6 43 Byrne Defense
E85 11 e7e5 43 Orthodox Variation
E87 12 d4d5 43 Closed Variation
E88 13 c7c6 59 
E87 13 f6h5d1d2d8h4g2g3h5g3d2f2g3f1f2h4f1e3e1e2 43 Bronstein Defense
E87 23 e3c4 43 Orthodox Variation, Bronstein Variation
E86 12 g1e2c7c6 41 
E89 14 d4d5c6d5 41 , Closed Variation, Main Line
E81 10 c1g5 24 teiner Attack
A65 11 c7c5d4d5 0 Benoni Defense: King's Pawn Line, with Bg5
E81 13 e7e6d1d2e6d5c3d5 0 King's Indian Defense: Steiner Attack
A65 16 e4d5 0 Benoni Defense: King's Pawn Line, with Bg5
E81 15 h7h6g5h6 0 King's Indian Defense: Steiner Attack
E81 13 h7h6g5f4 37 
E81 10 g1e2 24 ämisch Variation, Bobotsov-Korchnoi-Petrosian Variation
A65 11 c7c5d4d5e7e6e2g3e6d5c4d5 0 Benoni Defense: King's Pawn Line, with Nge2
E76 8 f2f4 0 King's Indian Defense: Four Pawns Attack
E76 9 b8a6 40 , Modern Defense
E77 9 e8h8f1e2c7c5d4d5e7e6d5e6f7e6g2g4b8c6h2h4 23 Six Pawns Attack
E76 10 g1f3c7c5d4d5 23 Four Pawns Attack, Dynamic Attack
E77 13 e7e6f1e2 42 Normal Attack
E77 15 e6d5e4e5 42 Florentine Gambit
E78 12 f1e2 44 uid Attack
E79 13 c5d4f3d4b8c6c1e3 42 Exchange Variation
E70 8 g1e2 23 Kramer Variation
E90 8 g1f3 23 Normal Variation, Rare Defenses
E90 9 e8h8c1e3 23 Larsen Variation
E90 10 c1g5 23 Zinnowitz Variation
E91 10 f1e2 23 Orthodox Variation
E91 11 b8a6 23 Kazakh Variation
E94 11 b8d7e1h1e7e5d4d5 23 Orthodox Variation, Positional Defense, Closed Line
E92 11 e7e5 41 
E92 12 c1e3 41 , Gligoric-Taimanov System
E92 12 d4d5 23 Petrosian Variation
E92 13 a7a5 42 , Stein Defense
E93 13 b8d7 44 Normal Defense
E93 14 c1g5h7h6g5h4g6g5h4g3f6h5h2h4 44 Keres Defense
E92 12 d4e5 23 Exchange Variation
E94 12 e1h1 23 Orthodox Variation
E94 13 a7a5 41 , Ukrainian Defense
E94 13 b8a6 43 Glek Defense
E97 13 b8c6 43 Aronin-Taimanov Defense
E97 14 d4d5c6e7b2b4 43 Bayonet Attack
E97 17 f6h5d1c2 57 , Yepishin's Line
E97 18 f1e1 59 Sokolov's Line
E97 16 c1d2 43 Korchnoi Attack
E97 16 f3d2 43 Modern System
E98 16 f3e1 43 Classical System
E98 17 f6d7c1e3 59 , Neo-Classical Line
E98 19 f7f5f2f3f5f4e3f2g6g5a1c1e7g6c4c5 61 Kozul Gambit
E99 18 f2f3f7f5 61 Traditional Line
E99 20 g2g4 61 Benko Attack
E95 13 b8d7f1e1 41 
E96 15 c7c6e2f1a7a5 41 , Positional Defense, Main Line
E94 13 c7c6 43 Donner Defense
E72 8 g2g3 23 Normal Variation, Deferred Fianchetto
E72 9 e8h8f1g2e7e5g1e2 23 Pomar System
E71 8 h2h3 23 Makogonov Variation
E71 9 e8h8c1e3 23 Karpov System
E61 6 g1f3d7d6c1g5 23 Smyslov Variation
E62 8 g2g3 23 Fianchetto Variation, Delayed Fianchetto
E62 9 e8h8f1g2b8c6e1h1c8g4 45 Simagin Variation
E68 11 b8d7e1h1e7e5e2e4f8e8h2h3e5d4f3d4d7c5f1e1a7a5 45 Long Variation
E62 11 c7c6e1h1c8f5 46 arsen Defense
E61 13 d8b6 45 Benjamin Defense
E61 7 e8h8e2e3d7d6f1e2 23 Semi-Classical Variation
E61 11 b8d7e1h1e7e5b2b4 47 , Queenside Storm Line
E61 14 d4e5d6e5 49 Exchange Variation
E60 11 c7c6 49 Benoni Variation
D75 8 g2g3d7d5c4d5f6d5f1g2c7c5e1h1 0 Neo-Grünfeld Defense: Delayed Exchange Variation
E60 4 d1c2 0 Queen's Pawn, Mengarini Attack
E60 4 d4d5 0 Indian Defense: Anti-Grünfeld, Advance Variation
E60 5 b7b5 34 orjan Gambit
E60 4 f2f3 33 lekhine Variation
A65 5 c7c5d4d5d7d6e2e4f8g7b1c3e7e6c1e3e8h8d1d2e6d5c4d5 0 Benoni Defense: King's Pawn Line
D70 5 d7d5 0 Neo-Grünfeld Defense: Goglidze Attack
E60 5 e7e5 0 Indian Defense: Anti-Grünfeld, Alekhine Variation, Leko Gambit
D70 4 g1f3d7d5 0 Neo-Grünfeld Defense: with Nf3
E60 5 f8g7b2b4 0 King's Indian Defense: Santasiere Variation
E60 6 g2g3 23 Fianchetto Variation
E64 7 c7c5f1g2d8a5 43 , Pterodactyl Variation
E64 7 d7d6f1g2e8h8e1h1b8d7b1c3a7a6 45 Hungarian Variation
E64 13 e7e5b2b3 45 Double Fianchetto Attack
E64 11 c7c5 45 Yugoslav System
D78 7 e8h8f1g2c7c6e1h1d7d5 0 Neo-Grünfeld Defense: Classical Variation, Original Defense
D79 12 c4d5c6d5 23 Ultra-Delayed Exchange Variation
D74 9 d7d5c4d5f6d5e1h1 23 Delayed Exchange Variation
D76 13 d5b6 49 
E63 9 d7d6e1h1b8c6b1c3a7a6 0 King's Indian Defense: Fianchetto Variation, Panno Variation
E63 14 d4d5c6a5f3d2c7c5d1c2a8b8b2b3b7b5c1b2b5c4b3c4g7h6 60 , Donner Line
E63 19 e7e5 62 Blockade Line
E63 14 h2h3a8b8c1e3b7b5f3d2 62 Korchnoi Line
E62 13 e7e5 45 Uhlmann-Szabo System
E67 11 b8d7b1c3e7e5 45 Classical Fianchetto
E68 14 e2e4 55 Variation
E69 15 c7c6h2h3 55 Main Line
E65 11 c7c5b1c3 45 Yugoslav Variation
E65 13 b8c6d4c5d6c5 63 , Exchange Line
E66 14 d4d5 65 Advance Line
E62 11 c7c6b1c3d8a5 45 Kavalek Defense
E60 4 g2g3 45 Immediate Fianchetto
D70 5 d7d5 0 Neo-Grünfeld Defense: with g3
D72 6 f1g2f8g7c4d5f6d5e2e4d5b6g1e2 30 
D73 8 g1f3 30 
E60 5 f8g7f1g2d7d5 0 Grünfeld Defense: Counterthrust Variation
D71 8 c4d5f6d5 0 Neo-Grünfeld Defense: Exchange Variation
E62 7 e8h8b1c3d7d6g1f3b8c6 0 King's Indian Defense: Fianchetto Variation, Carlsbad Variation
E62 12 e1h1c8f5 45 Lesser Simagin (Spassky)
E67 11 b8d7 45 Debrecen Defense
E64 11 c7c5 45 Yugoslav Variation, Rare Line
E60 4 h2h4 0 Indian Defense: Anti-Grünfeld, Basman-Williams Attack
A45 2 d4d5 16 Pawn Push Variation
A45 2 e2e4 16 Omega Gambit
A45 3 f6e4f1d3e4f6c1g5 28 , Arafat Gambit
A45 2 f2f3 0 Paleface Attack
A45 3 d7d5b1c3 0 Queen's Pawn Game: Veresov, Richter Attack
A45 4 e2e4 0 Indian Defense: Paleface Attack, Blackmar-Diemer Gambit Deferred
A45 4 g2g4 16 Gedult Attack
A45 2 f2f4 0 Canard Opening
A46 2 g1f3 0 Indian Defense: Knights Variation
A46 3 a7a6 33 , Alburt-Miles Variation
A46 3 b7b5 16 Polish Variation
A47 3 b7b6 0 Pseudo Queen's Indian Defense
A47 4 c2c3e7e5 0 Indian Defense: Schnepper Gambit
A47 4 e2e3c8b7f1d3e7e6b1d2c7c5b2b3f8e7 0 Pseudo Queen's Indian Defense
A47 4 g2g3c8b7f1g2c7c5 0 Marienbad System
A47 8 c2c4c5d4d1d4 16 : Berg Variation
A46 3 c7c5 0 Indian Defense: Spielmann-Indian
A43 4 d4d5b7b5 16 Pseudo-Benko
A43 5 c5c4 0 Benoni Defense: Hawk Variation
A46 3 c7c6 0 Indian Defense: Czech-Indian
D02 3 d7d5c1f4c7c5e2e3d8b6b1c3 0 London System: Poisoned Pawn Variation
E14 4 c2c4e7e6e2e3b7b6b2b3c8b7f1d3b8d7e1h1f8d6c1b2e8h8b1d2 0 Queen's Indian Defense, with e3
A46 3 d7d6 0 Indian Defense: Wade-Tartakower Defense
A46 3 e7e6b1c3d7d5c1g5 0 Queen's Pawn Game: Veresov Attack, Classical Defense
A46 4 c1f4 0 Indian Defense: London System
A46 4 c1g5 0 Torre Attack: Classical Defense
A46 5 c7c5e2e3b7b6d4d5 31 , Petrosian Gambit
A46 6 e2e4 14 Wagner Gambit
A46 5 d7d5e2e3c7c5c2c3d8b6 0 Queen's Pawn Game: Torre Attack, Breyer Variation
A46 5 h7h6 0 Torre Attack: Classical Defense, Nimzowitsch Variation
D30 4 c2c4d7d5c1g5c7c6b1d2b8d7e2e3 0 Queen's Gambit Declined: Capablanca Variation
A46 4 e2e3 0 Yusupov-Rubinstein System
E14 5 b7b6f1d3c8b7b1d2c7c5b2b3f8e7c1b2d7d6e1h1e8h8c2c4 0 Queen's Indian Defense, with e3
D05 8 e1h1c7c5b2b3f8e7c1b2e8h8b1d2d7d5 8 Pawn Game: Colle System
E14 10 c2c4 8 Indian Defense, with e3
E14 11 f8e7 31 
E14 11 g7g6 31 
E14 9 f8e7c2c4e8h8b1c3 31 
D05 5 c7c5f1d3d7d5b2b3 0 Rubinstein Opening
D05 9 b8c6e1h1f8d6c1b2e8h8 18 : Bogoljubow Defense
D05 11 f8e7c1b2e8h8 20 Classical Defense
D05 8 c2c3 0 Queen's Pawn Game: Colle System, Traditional Colle
A46 3 f6e4 0 Döry Defense
A48 3 g7g6 0 East Indian Defense
A48 4 b1c3d7d5c1f4 0 Queen's Pawn Game: Barry Attack
A48 7 f8g7 31 
A48 8 d1d2 31 , Tarzan Attack
A48 8 e2e3e8h8f1e2 33 Grünfeld Variation
A48 4 c1f4 0 London System
A48 5 f8g7e2e3 13 
A48 7 d7d6 13 
A48 8 f1d3 13 , with Bd3
A48 8 f1e2 21 e2
A48 9 e8h8 23 
A48 8 h2h3c7c5f1e2 23 
A48 4 c1g5 0 Torre Attack: Fianchetto Defense
A48 5 f8g7b1d2c7c5 32 , Euwe Variation
A48 7 d7d5e2e3e8h8 0 Queen's Pawn Game: Torre Attack, Grünfeld Variation, Main Line
E60 4 c2c4 0 King's Indian Defense: Normal Variation, King's Knight Variation
D85 5 f8g7b1c3d7d5c4d5f6d5e2e4d5c3b2c3c7c5a1b1 0 Grünfeld Defense: Exchange Variation, Modern Exchange Variation
D85 14 h2h3 64 , Kramnik's Line
E60 7 e8h8e2e3d7d6f1e2b8c6 0 King's Indian Defense: Semi-Classical Variation, Hollywood Variation
D75 6 g2g3e8h8f1g2d7d5c4d5f6d5e1h1c7c5d4c5 0 Neo-Grünfeld Defense: Delayed Exchange Variation
A48 4 e2e3f8g7f1d3d7d6 0 Indian Defense: Colle System, King's Indian Variation
A49 4 g2g3 16 Przepiorka Variation
D77 5 f8g7f1g2e8h8e1h1d7d5c2c4 0 Neo-Grünfeld Defense: Classical Variation
D77 11 b8c6 42 , Polgar Variation
D77 11 d5c4 44 Modern Defense
A45 2 g2g3 0 Indian Defense: Tartakower Attack
A45 2 g2g4 16 Gibbins-Weidenhagen Gambit
A45 3 e7e5 42 , Oshima Defense
A45 3 f6g4 42  Accepted
A45 4 e2e4d7d6f1e2g4f6b1c3 42 , Stummer Gambit
A45 4 f2f3g4f6e2e4 44 Maltese Falcon
A00 0 e2e3 0 Van't Kruijs Opening
A00 1 e7e5b1c3b8c6f2f4e5f4g1f3 20 : Keoni-Hiva Gambit, Alua Variation
A00 3 d7d5f2f4e5f4g1f3 41 Ekolu Variation
A00 3 g8f6f2f4e5f4g1f3 41 Akahi Variation
A00 2 c2c4d7d6b1c3b8c6b2b3g8f6 0 Amsterdam Attack
A00 2 f1c4b7b5c4b3 0 Van't Kruijs Opening: Bouncing Bishop Variation
B00 0 e2e4 0 King's Pawn Game
B00 1 a7a5 0 Ware Defense
B00 2 d2d4b8c6 12 : Snagglepuss Defense
B00 1 a7a6 0 St. George Defense
B00 2 d2d4b7b5g1f3c8b7f1d3d7d6e1h1g7g6c2c3f8g7 18 : San Jorge Variation
B00 7 e7e6 20 Polish Variation
B00 3 e7e5 20 Zilbermints Gambit
B00 1 b7b6 0 Owen Defense
B00 2 d2d4c7c5d4c5b8c6 12 : Hekili-Loa Gambit
B00 3 c8a6 14 Guatemala Defense
B00 3 c8b7c1g5 14 Naselwaus Gambit
B00 4 f1d3f7f5e4f5b7g2d1h5g7g6 14 Matovinsky Gambit
B00 4 f2f3e7e5 14 Wind Gambit
B00 4 g1f3 14 Smith Gambit
B00 1 b8a6 0 Lemming Defense
B00 1 b8c6 0 Nimzowitsch Defense
B00 2 b1c3e7e6 19 : French Connection
B00 3 g7g6 21 Pirc Connection
B00 3 g8f6d2d4e7e5 21 Breyer Variation
B00 2 b2b4 21 Wheeler Gambit
B00 2 d2d4 19 
B00 3 a7a6 19 : Woodchuck Variation
B00 3 d7d5 21 Scandinavian Variation
B00 4 b1c3 43 , Bogoljubow Variation
B00 5 a7a6 65 , Brandics Gambit
B00 5 d5e4 65 
B00 6 d4d5 0 Van Geet Opening: Berlin Gambit
B00 7 c6b8f2f3 0 Nimzowitsch Defense: Scandinavian Variation, Bogoljubow Variation, Richter Gambit
B00 7 c6e5 67 Nimzowitsch Gambit
B00 5 e7e5 67 Heinola-Deppe Gambit
B00 5 g7g6 67 Erben Gambit
B00 5 g8f6 67 Vehre Variation
B00 4 c1e3 21 Hornung Gambit
B00 4 e4d5c6b4 21 Scandinavian Variation, Aachen Gambit
B00 5 d8d5 45 Exchange Variation
B00 6 b1c3 63 , Marshall Gambit
B00 4 e4e5 45 Advance Variation
B00 3 d7d6 21 Mikenas Variation
B00 3 e7e5 21 Kennedy Variation
B00 4 d4d5 38 , Linksspringer Variation
B00 4 d4e5c6e5b1c3 40 Keres Attack
B00 6 f2f4e5c6 40 Riemann Defense
B00 7 e5g6 40 Main Line
B00 6 g1f3 40 Paulsen Attack
B00 5 d7d6 40 de Smet Gambit
B00 5 d8h4 40 Herford Gambit
B00 5 f7f6 41 ammer Gambit
B00 5 f8c5 40 Bielefelder Gambit
B00 3 f7f6 21 Neo-Mongoloid Defense
B00 2 f1b5 21 Pseudo-Spanish Variation
B00 2 g1f3 21 Declined Variation
B00 3 d7d6 21 Williams Variation
B00 3 e7e6 21 Franco-Nimzowitsch Variation
B00 3 f7f5 21 Colorado Countergambit
B00 4 e4f5 43  Accepted
B00 3 g8f6e4e5f6g4 21 El Columpio Defense
B00 6 d2d4d7d6h2h3g4h6e5d6 40 , Exchange Variation
B00 10 e5e6 43 l Columpio Gambit
B00 10 f1b5 42 Pin Variation
B20 1 c7c5 0 Sicilian Defense
B20 2 a2a3 16 : Mengarini Variation
B20 2 a2a4 19 yers Attack, with a4
B20 2 b1a3 18 Kronberger Variation
B20 3 b8c6d2d4c5d4f1c4 38 , Nemeth Gambit
B23 2 b1c3 18 Closed
B23 3 b8c6 24 , Traditional
B23 4 d2d3g7g6g2g4 26 Portland Attack
B23 4 f2f4 18 Grand Prix Attack
B23 5 g7g6g1f3f8g7f1c4e7e6f4f5 35 , Schofman Variation
B23 4 g1e2 18 Closed, Chameleon Variation
B24 4 g2g3 26 Fianchetto Variation
B24 5 g7g6 24 
B24 6 f1g2f8g7 24 
B25 8 d2d3d7d6 24 
B26 10 c1e3 24 
B25 10 f2f4 24 
B25 11 e7e5 24 , Botvinnik Defense, with f4
B25 12 g1h3g8e7 45 Edge Variation
B25 10 g1e2e7e5 45 with Nge2
B24 9 e7e6c1e3c6d4c3e2 26 Smyslov Variation
B23 4 g2g4 26 Grob Attack
B23 3 d7d6d2d4c5d4d1d4b8c6d4d2 26 Carlsen Variation
B74 4 f2f4b8c6g1f3g7g6d2d4c5d4f3d4f8g7c1e3g8f6f1e2e8h8d4b3c8e6e1h1c6a5f4f5e6c4b3a5c4e2d1e2d8a5g2g4 18 Dragon Variation, Classical Variation, Stockholm Attack
B23 3 e7e6 18 Closed
B23 4 g2g3 24 
B23 5 d7d5 24 , Korchnoi Defense
B20 2 b2b3 19 zerniak Attack
B20 3 b7b6 33 , Queen Fianchetto Variation
B20 3 d7d5c1b2 18 Euwe Attack, Prins Gambit
B20 2 b2b4 18 Wing Gambit
B20 3 c5b4a2a3 29 , Marshall Variation
B20 5 b4a3 31 Carlsbad Variation
B20 5 d7d5e4d5d8d5c1b2 31 Marienbad Variation
B20 8 g1f3e7e5c1b2b8c6c2c4d5e6 31 Romanian Defense
B20 10 c2c4d5e6f1d3 31 Nanu Gambit
B20 4 c1b2 31 Abrahams Variation
B20 4 c2c4 31 Santasiere Variation
B22 2 c2c3 18 Alapin Variation
B22 3 d7d5e4d5d8d5 34 , Barmen Defense
B22 6 d2d4b8c6g1f3 50 
B22 9 c5d4c3d4e7e5b1c3f8b4f1e2 50 , Milner-Barry Attack
B22 7 c5d4c3d4b8c6g1f3c8g4 52 Central Exchange
B22 12 b1c3g4f3g2f3d5d4d1d4c6d4 52 Endgame Variation
B22 7 g7g6g1f3 50 
B22 7 g8f6g1f3c8g4 50 , Modern Line
B22 5 g8f6 36 Anti-Alapin Gambit
B22 3 g8f6e4e5f6d5d2d4c5d4 36 Smith-Morra Declined
B22 6 g1f3b8c6b1a3 18 Heidenfeld Variation
B22 8 f1c4d5b6c4b3 18 Alapin Variation, Stoltz Attack
B22 11 c5c4b3c2d8c7d1e2g7g5 49 , Ivanchuk Line
B20 2 c2c4 18 Staunton-Cochrane Variation
B20 3 d7d6b1c3b8c6g2g3h7h5 18 Gloria Variation
B20 2 d1g4 18 Amazon Attack
B20 2 d2d3b8c6c2c3d7d6f2f4 18 Big Clamp Formation
B21 2 d2d4 18 Smith-Morra Gambit
B21 3 c5d4c2c3 36 
B21 5 d4c3 36  Accepted
B21 6 b1c3b8c6f1c4e7e6g1f3d7d6e1h1a7a6d1e2b7b5 45 , Sozin Formation
B21 16 c4b3a8a7 47 Chicago Defense
B21 8 g1f3d7d6f1c4a7a6e1h1g8f6 48 lassical Formation
B21 11 e7e6 47 Scheveningen Formation
B21 9 e7e6f1c4a7a6 47 Paulsen Formation
B21 12 e1h1b7b5c4b3f8c5 47 Morphy Defense Deferred
B21 11 d8c7 47 Siberian Variation
B21 12 d1e2a7a6e1h1f8d6 47 Larsen Defense
B21 13 g8f6e1h1f6g4 47 Siberian Variation, Siberian Trap
B21 11 f8b4 47 Pin Defense
B21 11 f8c5 47 Morphy Defense
B21 9 g7g6 47 Fianchetto Defense
B21 7 d7d6g1f3e7e6f1c4g8f6e1h1a7a6 47 Chicago Defense
B21 7 e7e6f1c4a7a6g1f3g8e7 47 Taimanov Formation
B21 8 g1f3a7a6 47 Kan Formation
B21 9 d7d6f1c4a7a6e1h1f8e7d1e2g8f6 47 Finegold Defense
B21 6 g1f3 47 Danish Variation
B21 5 d4d3 37 Declined, Push Variation
B21 6 c3c4 47 Dubois Variation
B21 5 d7d5 47 Scandinavian Formation
B21 5 d8a5 47 Wing Formation
B21 5 e7e5 47 Center Formation
B21 5 g8f6 47 Alapin Formation
B21 4 d1d4b8c6d4d1g8f6f1c4 18 Coles Sicilian Gambit
B21 4 f2f4 18 Halasz Gambit
B21 4 g1f3 18 Morphy Gambit
B21 5 e7e5c2c3 31 , Andreaschek Gambit
B20 2 e1e2 18 King David's Opening
B20 2 f1c4 18 Bowdler Attack
B21 2 f2f4 18 McDonnell Attack
B21 3 d7d5b1c3 34 , Toilet Variation
B21 4 e4d5g8f6 37 al Gambit
B21 4 g1f3d5e4 0 Bird Opening: Dutch Variation, Batavo Gambit
C30 3 e7e5 0 King's Gambit Declined: Mafia Defense
B20 2 g1e2 0 Sicilian Defense: Keres Variation
B27 2 g1f3 16 
B28 3 a7a6 16 : O'Kelly Variation
B28 4 b1c3 35 , Yerevan System
B28 4 b2b3 37 Kieseritzky System
B28 4 b2b4 37 Wing Gambit
B28 4 c2c3 37 Venice System
B28 5 b7b5 50 , Ljubojevic Line
B28 5 d7d5e4d5g8f6 52 Gambit Line
B28 5 d7d6 52 Steiner Line
B28 5 g8f6 52 Barcza Line
B28 4 c2c4 37 Maróczy Bind
B28 5 d7d6 50 , Robatsch Line
B28 5 e7e6 52 Paulsen Line
B28 4 d2d3 37 Quiet System
B28 4 d2d4 37 Normal System
B28 5 c5d4c2c3 50 , Smith-Morra Line
B28 6 d1d4 52 Zagorovsky Line
B28 6 f1c4 52 Cortlever Gambit
B28 6 f3d4e7e5 52 Taimanov Line
B28 4 f1e2 37 Aronin System
B28 4 g2g3 37 Réti System
B27 3 b7b5 18 Polish Gambit
B27 3 b7b6 18 Katalimov Variation
B30 3 b8c6 18 Old Sicilian
B30 4 b1c3e7e5 18 Closed, Anti-Sveshnikov Variation
B30 6 f1c4f8e7d2d3d7d6 51 , with d6
B30 10 f3d2e7g5 53 Kharlov-Kramnik Line
B30 9 g8f6 53 with Nf6
B30 4 b2b4 18 Portsmouth Gambit
B32 4 d2d4 18 Open
B32 5 c5d4 22 
B32 6 f3d4 22 
B32 7 a7a6c2c4e7e5 19 'Kelly Variation, Maróczy Bind, Geller Line
B32 7 d7d5 18 Nimzo-American Variation
B32 7 d8b6 18 Godiva Variation
B32 7 d8c7 18 Flohr Variation
B32 7 e7e5 18 Löwenthal Variation
B32 8 d4b5d7d6 18 Kalashnikov Variation
B32 7 g7g6 18 Accelerated Dragon
B34 8 b1c3 36 , Modern Variation
B35 9 f8g7c1e3g8f6f1c4 45 Bc4 Variation
B35 13 d7d6 18 Dragon Variation, Modern Bc4 Variation
B74 12 f1e2e8h8d4b3d7d6e1h1c8e6f2f4c6a5f4f5e6c4e2d3 36 Classical Variation, Spielmann Variation
B74 14 e1h1d7d6d4b3a7a5 57 Alekhine Line
B73 8 c1e3f8g7f1e2g8f6b1c3e8h8e1h1d7d6f2f4d8b6e4e5 57 Zollner Gambit
B36 8 c2c4 18 Accelerated Dragon, Maróczy Bind
B37 9 f8g7 51 
B38 10 c1e3 51 
B39 11 g8f6b1c3f6g4 51 , Breyer Variation
B37 10 d4c2d7d6f1e2g8h6 38 Simagin Variation
B36 9 g8f6b1c3c6d4d1d4d7d6 38 Maróczy Bind, Gurgenidze Variation
B34 8 d4c6 38 Exchange Variation
B33 7 g8f6 18 Open
B61 8 b1c3d7d6c1g5c8d7d1d2 18 Richter-Rauzer Variation, Modern Variation
B67 11 e7e6d1d2a7a6e1a1c8d7 44 Neo-Modern Variation
B68 16 f2f4f8e7 64 
B69 18 d4f3b7b5g5f6 64 , Nyezhmetdinov Attack
B64 13 f8e7e1a1e8h8f2f4e6e5 44 Classical Variation
B62 12 d4b3 44 Podebrady Variation
B60 11 g7g6 44 Dragon Variation
B56 10 d4e2 18 Spielmann Variation
B57 10 f1c4d8b6 18 Classical Variation, Anti-Sozin Variation
B88 11 e7e6 18 Sozin Attack, Leonhardt Variation
B89 12 c1e3 32 Main Line
B89 13 f8e7d1e2 18 Velimirovic Attack
B88 12 c4b3f8e7c1e3e8h8f2f4 18 Sozin Attack, Fischer Variation
B57 11 g7g6d4c6b7c6e4e5 18 Magnus Smith Trap
B59 10 f1e2e7e5d4b3 18 Boleslavsky Variation
B58 12 d4c6 39 , Louma Variation
B72 11 g7g6c1e3f8g7d1d2 18 Dragon Variation, Classical Variation, Amsterdam Variation
B72 15 e8h8e1a1 57 Grigoriev Variation
B33 9 e7e5 18 Lasker-Pelikan Variation
B33 10 d4b3 42 , Schlechter Variation
B33 10 d4b5d7d6c1g5a7a6b5a3b7b5 45 veshnikov Variation
B33 16 c3d5 64 , Chelyabinsk Variation
B33 16 g5f6g7f6c3d5f6f5 64 
B33 20 f1b5 64 , Peresypkin's Sacrifice
B33 19 f8g7 66 Novosibirsk Variation
B33 15 c8e6 44 Bird Variation
B33 10 d4c6 44 Exchange Variation
B33 10 d4f3 44 Retreat Variation
B32 5 e7e6 18 Franco-Sicilian Variation
B30 4 f1b5 18 Nyezhmetdinov-Rossolimo Attack
B30 5 c6a5b2b4 48 , San Francisco Gambit
B30 5 c6b8 50 Brooklyn Retreat Defense
B31 5 g7g6 50 Fianchetto Variation
B31 6 e1h1f8g7c2c3e7e5d2d4 70 , Gufeld Gambit
B31 9 g8f6d1a4 72 Totsky Attack
B31 10 d2d4 72 Lutikov Gambit
B31 8 f1e1e7e5b2b4 50 Gurgenidze Variation
B50 3 d7d6 18 Modern Variations
B50 4 b2b4 18 Wing Gambit, Deferred Variation
B50 4 c2c3 18 Delayed Alapin Variation, with d6
B50 5 g8f6f1e2b8c6d2d4c5d4c3d4f6e4 44 Basman-Palatnik Gambit
B50 12 d4d5d8a5b1c3e4c3b2c3 60 Double Gambit
B50 4 d2d4 16 
B50 5 c5d4 16 
B50 6 c2c3 16 : Modern Variations, Tartakower
B53 6 d1d4 18 Chekhover Variation
B53 7 b8c6f1b5d8d7 37 , Zaitsev Defense
B54 6 f3d4g7g6 18 Dragon Variation, Accelerated Dragon
B54 7 g8f6 18 Modern Variations, Main Line
B90 8 b1c3a7a6 18 Najdorf Variation
B90 10 c1e3 35 , English Attack
B90 11 e7e5d4b3c8e6f2f3 51 
B90 14 h2h3 51 
B90 13 f8e7f2f3 51 
B90 14 h2h3 51 
B80 11 e7e6d1d2 18 Scheveningen Variation, English Attack, with Qd2
B90 12 f2f3 63 f3
B90 12 g2g4 42 Delayed Keres Attack
B90 13 e6e5d4f5g7g6g4g5 62 , Perenyi Gambit
B90 11 f6g4 18 Najdorf Variation, English Attack, Anti-English
B94 10 c1g5 35 
B94 11 b8d7f1c4d8a5d1d2e7e6e1a1b7b5c4b3c8b7h1e1d7c5e4e5 35 , Ivkov Variation
B95 11 e7e6 35 
B96 12 f2f4 35 
B96 13 b7b5 35 , Polugaevsky Variation
B96 14 e4e5d6e5f4e5d8c7d1e2 58 , Simagin Line
B96 13 b8c6 37 Neo-Classical Defense
B97 13 d8b6 37 Poisoned Pawn Variation
B97 14 d1d2b6b2a1b1b2a3 51 Accepted
B98 13 f8e7 35 
B98 14 d1f3d8c7 35 , Traditional Line
B99 16 e1a1b8d7 37 Main Line
B98 15 h7h6g5h4d8c7 37 Browne Variation
B98 17 g7g5 37 Goteborg Variation
B90 10 f1c4 37 Lipnitsky Attack
B87 11 e7e6c4b3b7b5 18 Sozin Attack, Flank Variation
B90 10 f1d3 18 Najdorf Variation, Yates Variation
B92 10 f1e2 37 Opocensky Variation
B92 11 e7e5d4b3f8e7e1h1c8e6 56 , Modern Line
B92 15 e8h8 58 Traditional Line
B84 11 e7e6 18 Scheveningen Variation, Classical Variation
B84 12 e1h1b8d7 18 Najdorf Variation, Scheveningen Variation
B84 13 d8c7 18 Scheveningen Variation, Classical Variation
B93 10 f2f4 18 Najdorf Variation, Amsterdam Variation
B85 11 e7e6f1e2d8c7e1h1b8c6 18 Scheveningen Variation, Classical Variation, Paulsen Variation
B91 10 g2g3 18 Najdorf Variation, Zagreb Variation
B90 10 g2g4 37 Dekker Gambit
B90 10 h1g1 37 Petronić Attack
B90 10 h2h3 37 Adams Attack
B56 9 b8c6 18 Classical Variation
B60 10 c1g5 18 Richter-Rauzer Variation
B60 11 c8d7 42 , Modern Variation
B62 11 e7e6 42 
B63 12 d1d2 42 , Traditional Variation
B66 13 a7a6 44 Neo-Modern Variation, Early Deviations
B63 13 d8b6 44 Ivanov Variation
B63 13 f8e7 44 Classical Variation
B63 14 e1a1c6d4d2d4a7a6f2f4b7b5 63 , Kantscher Line
B64 15 e8h8f2f4 63 
B65 17 c6d4 44 Rauzer Attack
B65 18 d2d4 44 Classical Variation
B62 12 d1d3 42 
B62 12 d4c6 42 , Exchange Variation
B62 12 f1b5 44 Vitolins Variation
B57 10 f1c4 18 Classical Variation, Sozin Attack
B89 11 e7e6c1e3f8e7c4b3e8h8e1h1c6a5f2f4b7b6 18 Sozin Attack, Main Line, Sherbakov Variation
B58 10 f1e2 18 Classical Variation
B58 11 c6d4d1d4g7g6 37 , Dragon Transfer
B58 11 e7e5 18 Boleslavsky Variation
B56 10 g2g3 18 Classical Variation, Fianchetto Variation
B56 9 c8d7 18 Kupreichik Variation
B56 9 e7e5f1b5 18 Venice Attack
B70 9 g7g6 18 Dragon Variation
B72 10 c1e3 34 
B75 11 b8c6f2f3h7h5 34 , Yugoslav Attack, Hungarian Dragon
B72 11 f8g7f1e2 36 Classical Variation
B72 13 b8c6 55 
B72 14 d4b3 55 
B75 12 f2f3 36 Yugoslav Attack, Early Deviations
B75 13 b8c6 53 Belezky Line
B76 14 d1d2e8h8e1a1 53 Modern Line
B77 16 f1c4c6d4e3d4c8e6 53 Czerniak Variation
B77 20 c4b3d8a5 71 
B77 17 f6d7 53 Sosonko Variation
B76 13 e8h8 51 
B76 14 d1d2b8c6 51 
B77 16 f1c4 51 , Main Line
B77 17 a7a5 53 Byrne Variation
B77 17 c8d7 53 Main Line
B77 18 c4b3 62 
B78 18 e1a1 51 
B78 19 a8b8 51 , Chinese Dragon
B78 19 a8c8 53 Old Line
B78 20 c4b3c6d4e3d4 53 Topalov Variation
B79 19 d8a5h2h4f8c8c4b3h7h5 53 Soltis Variation
B79 18 h2h4d8a5e1a1f8c8c4b3 51 
B76 16 g2g4 51 , Panov Variation
B70 10 f1e2 36 Classical Variation
B73 11 f8g7e1h1b8c6c1e3 55 
B73 13 e8h8c1e3b8c6d1d2 55 , Battery Variation
B74 16 d4b3 57 Normal Line
B74 17 c8e6f2f4c6a5 57 Maróczy Line
B74 19 d8c8 57 Tartakower Line
B71 10 f2f4 36 Levenfish Variation
B71 11 b8d7 55 , Main Line
B70 10 g2g3 36 Fianchetto Variation
B54 8 f1c4 18 Modern Variations, Ginsberg Gambit
B54 8 f2f3 18 Prins Variation
B55 9 e7e5f1b5 33 , Venice Attack
B50 5 g8f6 18 Modern Variations, Anti-Qxd4 Move Order
B50 6 d4c5f6e4 57  Accepted
B51 4 f1b5 20 scow Variation
B51 5 b8c6e1h1c8d7c2c3g8f6f1e1a7a6b5c6d7c6d2d4c6e4c1g5 34 , Moscow Gambit
B51 8 d1e2g7g6e4e5 36 Dorfman Gambit
B52 5 c8d7 36 Main Line
B52 6 b5d7d8d7c2c4 36 Sokolsky Variation
B52 8 e1h1b8c6c2c3g8f6d2d4 36 Haag Gambit
B50 4 f1d3 18 Kopec System
B50 4 g2g3b7b5 20 tov Gambit
B27 3 d8a5 18 Mongoose Variation
B27 3 d8c7 18 Quinteros Variation
B27 3 e7e5 18 Jalalabad Variation
B40 3 e7e6 18 French Variation
B40 4 b1c3a7a6g2g3b7b5d2d4c5d4f3d4 18 Kan Variation, Wing Attack, Fianchetto Variation
B40 4 b2b3 18 French Variation, Westerinen Attack
B40 4 b2b4 18 Wing Gambit Deferred
B40 4 c2c3 18 Delayed Alapin Variation, with e6
B22 5 d7d5e4d5d8d5d2d4g8f6 42 
B22 7 e6d5f1b5b8c6e1h1f8d6d2d4 42 
B40 5 g8f6e4e5f6d5d2d4b8c6 18 Alapin Variation, Sherzer Variation
B40 4 c2c4 18 Kramnik Variation
B40 4 d2d4a7a6 18 Drazic Variation
B40 5 c5d4 18 French Variation, Open
B40 6 c2c3 18 Smith-Morra Gambit Deferred
B41 6 f3d4a7a6 18 Kan Variation
B43 8 b1c3 31 , Knight Variation
B43 9 b7b5 33 Wing Attack
B43 10 f1d3d8b6c1e3f8c5d1g4 44 , Christiansen's Dream
B43 12 d4f3 46 Spraggett Attack
B41 8 c2c4 33 Maróczy Bind, Réti Variation
B41 9 g7g6 48 Hedgehog Variation
B41 9 g8f6b1c3f8b4f1d3b8c6 48 Bronstein Variation
B41 14 d3c2 67 
B42 8 f1d3 34 odern Variation
B42 9 f8c5 33 Polugaevsky Variation
B42 9 g7g6 33 Swiss Cheese Variation
B42 9 g8f6e1h1d7d6c2c4g7g6 33 Gipslis Variation
B44 7 b8c6 18 Taimanov Variation
B45 8 b1c3 36 
B46 9 a7a6 36 
B83 9 d7d6f1e2g8f6 18 Scheveningen Variation, Modern Variation
B47 9 d8c7 18 Taimanov Variation, Bastrikov Variation
B48 10 c1e3 57 , English Attack
B49 11 a7a6f1e2 57 
B47 10 d4b5c7b8c1e3a7a6e3b6 57 , Ponomariov Gambit
B85 10 f1e2a7a6e1h1g8f6c1e3d7d6f2f4 18 Scheveningen Variation, Classical Variation, Paulsen Variation
B85 15 f8e7f2f4d7d6d1e1e8h8 52 Main Line
B85 14 g1h1f8e7f2f4d7d6a2a4 52 Variation, Paulsen Variation
B45 9 g8f6 18 Four Knights Variation
B45 10 d4b5d7d6 40 , Sveshnikov Transfer
B45 11 f8b4b5d6 42 American Attack
B45 11 f8c5 42 Cobra Variation
B45 10 d4c6 42 Exchange Variation
B44 8 d4b5 18 Taimanov Variation, Szén Variation
B44 9 d7d6c2c4g8f6b1c3a7a6b5a3d6d5 38 Gary Gambit
B44 15 f8e7f1e2e8h8e1h1b7b6 38 Modern Line
B40 7 d8b6 18 Kveinis Variation
B40 7 f8c5 18 Paulsen-Basman Defense
B40 7 g8f6 18 French Variation, Normal
B80 8 b1c3d7d6 18 Scheveningen Variation
B80 10 f1b5 40 , Vitolins Variation
B86 10 f1c4 19 ozin Attack
B83 10 f1e2 19 cheveningen Variation, Classical Variation
B83 11 f8e7e1h1e8h8f2f4b8c6c1e3 42 Modern Variation
B83 17 c8d7d4b3 58 
B82 10 f2f4 43 atanovic Attack
B82 11 b8c6c1e3f8e7d1f3 42 Tal Variation
B80 10 g2g3 42 Fianchetto Variation
B81 10 g2g4 42 Keres Attack
B40 9 d8b6 18 Gaw-Paw Variation
B40 9 f8b4 18 Pin Variation
B40 10 e4e5 31 , Koch Variation
B40 10 f1d3e6e5 33 Jaffe Variation
B40 5 d7d5 18 Marshall Counterattack
B27 3 f7f5 18 Brussels Gambit
B27 4 e4f5g8h6 18 Double-Dutch Gambit
B27 3 g7g6 18 Hyperaccelerated Dragon
B27 4 c2c3f8g7d2d4d8a5 0 Pterodactyl Defense: Western, Pterodactyl
B27 4 c2c4f8h6 0 Sicilian Defense: Acton Extension
B27 4 d2d4 18 Hyperaccelerated Dragon
B74 5 c5d4f3d4g8f6b1c3d7d6f1e2f8g7e1h1e8h8c1e3b8c6d4b3c8e6f2f4c6a5f4f5e6c4e2d3c4d3c2d3d6d5 18 Dragon Variation, Classical Variation, Bernard Defense
B27 5 f7f5 18 Frederico Variation
B27 5 f8g7 18 Hyperaccelerated Pterodactyl
B27 6 b1c3d8a5 0 Modern Defense: Pterodactyl Variation
B27 8 c1d2 0 Pterodactyl Defense: Sicilian, Unpin
B27 8 c1e3 31 Anhanguera
B27 8 d4d5 31 Benoni Gambit
B27 6 d4c5d8a5 21 Western, Rhamphorhynchus
B27 8 b1c3 21 Sicilian, Rhamphorhynchus
B27 9 g7c3b2c3 31 Pteranodon
B27 11 a5c3 0 Sicilian Defense: Hyperaccelerated Pterodactyl, Exchange Variation
B29 3 g8f6 18 Nimzowitsch Variation
B29 4 b1c3 39 , Closed Variation
B92 5 d7d6d2d4c5d4f3d4a7a6f1e2e7e5d4b3c8e6c1e3 19 ajdorf Variation, Opocensky Variation
B29 4 e4e5 19 imzowitsch Variation, Advance Variation
B29 5 f6d5b1c3d5c3 41 Exchange Variation
B29 7 e7e6c3d5e6d5d2d4b8c6 41 Main Line
B27 3 h7h6 18 Bücker Variation
B20 2 g1h3 19 rick Variation
B20 2 g2g3 18 Lasker-Dunne Attack
B20 2 g2g4 18 Grob Variation
B20 2 h2h4 18 Myers Attack, with h4
B10 1 c7c6 0 Caro-Kann Defense
B10 2 b1c3 17 
B10 3 d7d5 17 
B10 4 d1f3 17 : Goldman Variation
B10 4 d2d3d5e4c1g5 19 Scorpion-Horus Gambit
B10 4 g1f3 19 Two Knights Attack
B11 5 c8g4 37 , Mindeno Variation
B11 6 h2h3g4f3 56 , Exchange Line
B11 7 g4h5 58 Retreat Line
B10 5 d5e4f3g5 19 Hector Gambit
B10 4 h2h3 19 St. Patrick's Attack
B10 2 b2b3 19 Euwe Attack
B10 2 b2b4 19 Labahn Attack
B10 3 d7d5b4b5 32 , Double Gambit
B10 3 e7e5c1b2 34 Polish Variation
B10 2 c2c4 19 Accelerated Panov Attack
B10 3 d7d5 43 
B10 4 c4d5c6d5d1b3 43 , Van Weersel Attack
B10 4 e4d5c6d5c4d5g8f6 45 Modern Variation
B10 5 d8d5 45 Pseudo-Scandinavian
B10 4 e4e5 19 Toikkanen Gambit
B10 3 e7e5 19 Accelerated Panov Attack, Open Variation
B10 2 d2d3 19 Breyer Variation
B10 3 d7d5b1d2g7g6g1f3f8g7g2g3e7e5f1g2g8e7e1h1e8h8b2b4 35 , Stein Attack
B12 2 d2d4 17 
B12 3 b8a6 17 : De Bruycker Defense
B12 4 b1c3a6c7 38 
B12 3 d7d5 17 
B15 4 b1c3 17 
B15 5 b7b5 17 : Gurgenidze Counterattack
B15 5 d5e4 17 
B17 6 c3e4b8d7g1f3g8f6e4g3 17 : Karpov Variation, Modern Variation, Kasparov Attack
B15 7 g8f6e4f6e7f6 19 Tartakower Variation
B15 10 c2c3f8d6f1d3e8h8d1c2h7h6 39 , Perlis Line
B15 10 f1c4 19 Forgacs Variation
B16 9 g7f6 19 Bronstein-Larsen Variation
B15 8 e4g5h7h6g5f7 19 Alien Gambit
B15 8 f1d3 21 ekhine Gambit
B15 6 f1c4 19 von Hennig Gambit
B15 6 f2f3 19 Rasa-Studier Gambit
B15 5 g7g6 19 Gurgenidze System
B15 5 g8f6 19 Campomanes Attack
B12 4 b1d2 19 Modern Variation
B15 5 d5e4d2e4 20 ain Line
B17 7 b8d7 19 Karpov Variation
B17 8 e4g5 35 , Modern Variation
B17 9 d7f6 53 , Ivanchuk Defense
B17 9 g8f6f1d3e7e6g1f3f8d6d1e2h7h6g5e4f6e4e2e4 44 Main Line
B17 8 f1c4g8f6e4f6d7f6 37 Tiviakov-Fischer Attack
B17 10 e4g5e7e6d1e2d7b6 37 Smyslov Variation
B17 14 c4b3 54 , Main Line
B18 7 c8f5 19 Classical Variation
B18 8 e4g3f5g6f2f4 38 , Maróczy Attack
B18 10 g1h3 40 Flohr Variation
B18 10 h2h4 40 Main Line
B19 11 h7h6g1f3b8d7 38 
B19 14 h4h5 38 , Spassky Variation
B19 15 g6h7f1d3h7d3d1d3e7e6c1d2g8f6e1a1f8e7 40 Lobron System
B19 19 g8f6c1d2e7e6e1a1f8d6 40 Seirawan Variation
B18 8 e4g5f5g6g1f3h7h6g5e6 19 Martian Gambit
B16 7 h7h6 19 Finnish Variation
B12 5 d8b6 19 Edinburgh Variation
B12 4 c1e3 19 Mieses Gambit
B13 4 e4d5 19 Exchange Variation
B13 5 c6d5 37 
B13 6 c1f4 37 
B13 6 c2c4 19 Panov Attack
B14 7 b8c6b1c3g8f6g1f3e7e6c4d5e6d5f1b5c8g4 31 
B14 15 f8d6c1g5e8h8e1h1 31 
B13 7 g8f6b1c3 31 
B13 9 b8c6 31 , Modern Defense
B13 10 c1g5d5c4d4d5c6a5 24 -Botvinnik, Herzog Defense
B13 11 d8a5 24  Attack, Modern Defense, Czerniak Line
B13 11 d8b6 49 Reifir-Spielmann Line
B13 11 e7e6 49 Carlsbad Line
B13 10 g1f3c8g4 49 Mieses Line
B14 11 e7e6c4c5 31 
B14 9 e7e6 31 
B14 10 g1f3f8b4 31 , Main Line
B14 9 g7g6 33 Fianchetto Defense
B14 10 c4d5f8g7 51 , Fianchetto Gambit
B13 8 c4c5 33 Gunderam Attack
B13 6 f1d3b8c6c2c3g8f6c1f4 19 Exchange Variation, Rubinstein Variation
B13 6 g1f3b8c6 37 
B13 6 g2g4 37 , Bulla Attack
B12 4 e4e5 19 Advance Variation
B12 5 c6c5 36 , Botvinnik-Carls Defense
B12 5 c8f5b1c3 38 Van der Wiel Attack
B12 7 d8b6 57 , Dreyev Defense
B12 7 e7e6g2g4f5g6g1e2c6c5h2h4 57 
B12 6 b2b4 38 Prins Attack
B12 6 c2c3e7e6f1e2 26 , Short Variation
B12 6 g1e2 26  Variation, Bronstein Variation
B12 6 g1f3 38 Short Variation
B12 6 g2g4 38 Bayonet Attack
B12 6 h2h4 38 Tal Variation
B12 4 f1d3g8f6e4e5f6d7e5e6 19 Mieses Attack, Landau Gambit
B12 4 f2f3 20 aróczy Variation
B12 5 d5e4f3e4e7e5g1f3e5d4f1c4 37 , Maróczy Gambit
B12 4 g1f3d5e4f3g5 19 Ulysses Gambit
B12 3 f7f5 19 Massachusetts Defense
B12 3 g8f6 22 i Variation
B10 2 f1c4 19 Hillbilly Attack
B10 3 d7d5c4b3d5e4d1h5 35 , Schaeffer Gambit
B10 2 g1f3d7d5d2d3 19 Endgame Offer
B10 5 d5e4d3e4d8d1e1d1 27 Variation
B10 6 f3g5 19 Dinic Gambit
B10 4 e4d5c6d5f3e5 19 Apocalypse Attack
B10 2 g2g4 19 Spike Variation
B10 3 d7d5b1c3d5e4d2d3 34 , Scorpion-Grob Gambit
B01 1 d7d5 0 Scandinavian Defense
B01 2 b1c3d5e4c3e4e7e5 0 Van Geet Opening: Grünfeld Defense
B01 2 b2b3 0 Scandinavian Defense
B01 2 b2b4 20 : Zilbermints Gambit
B01 2 e4d5c7c6 22 Blackburne-Kloosterboer Gambit
B01 4 d5c6b8c6 32  Gambit
B01 5 e7e5 22 Kloosterboer Gambit
B01 3 d8d5 22 Mieses-Kotroc Variation
B01 4 b1c3d5a5 23 ain Line
B01 6 b2b4 31 , Leonhardt Gambit
B01 6 d2d4e7e5 22 Anderssen Counterattack
B01 8 d4e5b8c6g1f3f8b4c1d2 45 , Orthodox Attack
B01 8 g1f3 47 Goteborg System
B01 9 c8g4 47 Collijn Variation
B01 7 g8f6 22 Main Line, Mieses Variation
B01 8 g1f3c8f5 22 Classical Variation
B01 10 f3e5c7c6g2g4 22 Grünfeld Variation
B01 9 c8g4h2h3 22 Lasker Variation
B01 5 d5d6 22 Gubinsky-Melts Defense
B01 6 d2d4c7c6 22 Schiller-Pytel Variation
B01 7 g8f6f1c4c7c6g1e2c8f5c1f4d6b4 46 , Modern Variation
B01 8 g1f3a7a6 22 Bronstein Variation
B01 5 d5d8 22 Valencian Variation
B01 6 d2d4g8f6g1f3c7c6 41 , Ilundain Variation
B01 9 c8g4 43 Main Line
B01 3 e7e5d5e6c8e6 22 Boehnke Gambit
B01 3 g8f6 22 Modern Variation
B01 4 c2c4c7c6 22 Panov Transfer
B01 5 e7e6 22 Icelandic-Palme Gambit
B01 4 d2d4 22 Modern Variation
B01 5 c7c6d5c6e7e5 22 Kádas Gambit
B01 5 c8g4 22 Portuguese Gambit
B01 6 f1b5b8d7b5e2 39 , Lusophobe Variation
B01 7 c7c6 41 Elbow Variation
B01 6 f1e2 41 Wuss Variation
B01 6 f2f3g4f5c2c4 41 Banker Variation
B01 8 f1b5b8d7b1c3 41 Melbourne Shuffle Variation
B01 10 c2c4 41 Jadoul Variation
B01 8 g2g4 41 Correspondence Refutation
B01 6 g1f3 42 lassical Variation
B01 5 f6d5 22 Marshall Variation
B01 6 c2c4d5b4 22 Kiel Variation
B01 6 g1f3c8g4 22 Modern Variation, Gipslis Variation
B01 7 g7g6 22 Richter Variation
B01 5 g7g6 39 
B01 6 c2c4b7b5 22 Modern Variation, Wing Gambit
A06 2 g1f3 0 Zukertort Opening: Tennison Gambit
A06 3 d5e4f3g5g8f6b1c3c8f5d1e2d8d4 34 , Brigg's Trap
B00 1 d7d6 0 Pirc Defense
B00 2 d2d4 12 
B00 3 b8d7 0 Rat Defense: Antal Defense
B07 3 e7e5 0 King's Pawn Game: Maróczy Defense
A82 3 f7f5 0 Rat Defense: Balogh Defense
B00 3 g8f6 0 Pirc Defense
B07 4 b1c3b8d7 0 Lion Defense
B07 6 f2f4 12 : Anti-Philidor
B07 7 e7e5 27 , Lion's Cave
B07 8 g1f3e5d4d1d4c7c6f1c4d6d5 40 , Lion Claw Gambit
C41 6 g1f3e7e5f1c4f8e7d4e5d6e5c4f7 0 Philidor Defense: Lion Variation, Delayed Bishop Sacrifice
B07 6 g2g4 0 Lion Defense: Bayonet Attack
B07 5 c7c6 0 Czech Defense
C41 5 e7e5g1f3b8d7f1c4f8e7e1h1e8h8d1e2c7c6a2a4e5d4 0 Philidor Defense: Lion Variation, Sozin Variation
B07 5 g7g6 1 irc Defense
B07 6 c1e3c7c6d1d2 12 : 150 Attack
B07 9 c8g4 24 , Inner Doll Defense
B07 8 h2h3 26 Sveshnikov-Jansa Attack
B07 6 c1g5 14 Byrne Variation
B07 6 f1c4 14 Kholmov System
B07 6 f1e2f8g7g2g4 14 Chinese Variation
B07 8 h2h4 14 Bayonet Attack
B09 6 f2f4 14 Austrian Attack
B09 7 f8g7f1c4 29 , Ljubojevic Variation
B09 8 g1f3c7c5 31 Dragon Formation
B09 9 e8h8 29 
B09 10 c1e3 29 , Kurajica Variation
B09 10 e4e5 31 Unzicker Attack
B09 11 f6d7h2h4 46 , Bronstein Variation
B09 10 f1d3 31 Weiss Variation
B08 6 g1f3 14 Classical Variation
B08 7 f8g7 33 
B08 8 f1e2 33 , Quiet System
B08 9 e8h8e1h1b8c6 47 , Chigorin Line
B08 11 c7c6 50 zech Defense
B08 11 c8g4 49 Parma Defense
B08 8 h2h3 35 Schlechter Variation
B07 6 g2g3 14 Sveshnikov System
B00 4 f2f3 0 Lion Defense: Lion's Jaw
B00 4 g1f3 0 Pirc Defense: Roscher Gambit
B00 2 f2f4 0 Rat Defense: Harmonist
B00 3 d6d5e4d5g8f6 13 Fuller Gambit
B00 2 g2g4 13 Spike Attack
B00 2 h2h4 13 Petruccioli Attack
C20 1 e7e5 0 King's Pawn Game
C20 2 a2a3 16 : Mengarini's Opening
C25 2 b1c3 0 Vienna Game
C25 3 b8c6 11 : Max Lange Defense
C25 4 d2d4 13 Fyfe Gambit
C25 5 f7f5 13 Philidor Countergambit
C25 4 f1c4f8c5d1g4d8f6c3d5 13 Stanley Variation, Meitner-Mieses Gambit
C28 5 g8f6 32 Three Knights Variation
C28 6 d2d3f8b4g1e2 0 Bishop's Opening: Vienna Hybrid, Hromádka Variation
C28 6 f2f4f6e4g1f3 0 Vienna Game: Stanley Variation, Bronstein Gambit
C25 4 f2f4 10 bit, with Max Lange Defense
C25 5 e5f4d2d4 37 : Steinitz Gambit
C25 7 d8h4e1e2 54 , Main Line
C25 9 b7b6 56 Fraser-Minckwitz Defense
C25 9 d7d5 56 Zukertort Defense
C25 9 d7d6 56 Paulsen Defense
C25 9 g7g5 56 Sörensen Defense
C25 6 g1f3 39 Knight Variation
C25 7 f8e7 39 Cunningham Defense
C25 7 g7g5d2d4 39 Pierce Gambit
C25 9 g5g4f1c4g4f3e1h1d7d5e4d5c8g4d5c6 10 e: Pierce Gambit, Rushmere Attack
C25 8 f1c4g5g4e1h1 13 Hamppe-Muzio Gambit
C25 11 g4f3 10 bit, with Max Lange Defense: Hamppe-Muzio Gambit
C25 12 d1f3c6e5f3f4d8f6 10 e: Hamppe-Muzio, Dubois Variation
C25 8 h2h4g5g4f3g5 10 bit, with Max Lange Defense: Hamppe-Allgaier Gambit
C25 11 d7d6 61 , Alapin Variation
C25 5 f8c5f4e5d7d6 39 Quelle Gambit
C25 4 g2g3 10 e: Paulsen Variation
C25 5 f8c5f1g2h7h5g1f3h5h4 30 , Mariotti Gambit
C25 5 g8f6f1g2f8c5g1e2d7d5 30 
C25 3 d7d6f2f4 13 Omaha Gambit
C25 3 f8b4d1g4g8f6 13 Zhuravlev Countergambit
C25 3 f8c5 13 Anderssen Defense
C25 4 c3a4 13 Hamppe-Meitner Variation
C25 4 d1g4 13 Giraffe Attack
C26 3 g8f6 13 Falkbeer Variation
C26 4 a2a3 13 Mengarini Variation
C26 4 f1c4 13 Stanley Variation
C27 5 f6e4 13 Frankenstein-Dracula Variation
C27 6 d1h5e4d6c4b3b8c6c3b5g7g6h5f3f7f5f3d5d8e7b5c7e8d8c7a8b7b6 13 Stanley Variation, Frankenstein-Dracula Variation
C27 10 d2d4 13 Adams' Gambit
C27 9 f8e7 13 Stanley Variation, Monster Declined
C27 10 g1f3b8c6f3e5 32 Alekhine Variation
C26 5 f8b4 32 Reversed Spanish
C26 5 f8c5d2d3 0 Bishop's Opening: Vienna Hybrid, Spielmann Attack
C26 6 g1e2b7b5 0 Vienna Game: Stanley Variation, Eifel Gambit
C29 4 f2f4 13 Vienna Gambit
C29 5 d7d5 26 , Main Line
C29 6 d2d3 28 Steinitz Variation
C31 6 e4d5e5e4d2d3f8b4c1d2e4e3 0 King's Gambit Declined: Falkbeer Countergambit, Charousek Gambit, Morphy Defense
C29 6 f4e5f6e4d1f3 0 Vienna Game: Vienna Gambit, Paulsen Attack
C29 9 f7f5 28 Bardeleben Variation
C29 10 d2d4 13 Heyde Variation
C29 8 d2d3 13 Vienna Gambit, Modern Variation
C29 9 d8h4g2g3e4g3g1f3h4h5c3d5 28 Wurzburger Trap
C29 8 g1f3c8g4d1e2 28 Kaufmann Variation
C29 9 f8e7 28 Breyer Variation
C26 4 g2g3 13 Mieses Variation
C26 5 d7d5e4d5c7c6 29 , Erben Gambit
C26 5 f8c5f1g2b8c6g1e2d7d5e4d5 13 Paulsen Variation, Pollock Gambit
C20 2 b2b3 0 King's Pawn Opening
C20 2 c2c3 12 Game: MacLeod Attack
C20 3 d7d5d1h5f8d6 32 , Norwalde Gambit
C20 3 f7f5 34 Lasa Gambit
C20 2 c2c4 0 English Opening: The Whale
C20 3 d7d5 0 King's Pawn Game: Bavarian Gambit
C20 2 d1e2b8c6c2c3g8f6g1f3f8c5d2d4e5d4c3d4c6d4 12 Opening: Van Hooydoon Gambit
C20 2 d1f3 12 Game: Napoleon Attack
C20 2 d1g4g8f6g4f5 12 Opening: Speers
C20 2 d1h5 12 Game: Wayward Queen Attack
C20 3 b8c6f1c4g8h6d2d3g7g6h5f3f7f6g1e2d7d5 38 , Mellon Gambit
C20 3 g8f6 40 Kiddie Countergambit
C20 2 d2d3 18 Leonardis Variation
C20 3 d7d5e4d5c7c6d5c6b8c6 18 Weber Gambit
C20 3 f7f5 18 Clam Variation, King's Gambit Reversed
C20 3 g8f6f2f4f8c5 34 Radisch Gambit
C20 2 d2d4 0 Center Game
C20 3 d7d5 0 King's Pawn Game: Beyer Gambit
C20 3 d7d6d4e5c8d7 18 Philidor Gambit
C21 3 e5d4 0 Center Game Accepted
C21 4 c2c3 0 Danish Gambit
C21 5 d4c3 13  Accepted
C21 6 f1c4c3b2c1b2d7d5 22 : Schlechter Defense
C21 9 d8e7 24 Chigorin Defense
C21 9 f8b4 25 openhagen Defense
C21 9 g8f6 25 lassical Defense
C21 5 d7d5 14 Declined: Sörensen Defense
C21 5 g8e7 14 Accepted: Svenonius Defense
C21 4 d1d4 0 Center Game
C22 5 b8c6 11 : Normal Variation
C22 6 d4c4 13 Hall Variation
C22 6 d4e3 13 Paulsen Attack Variation
C22 7 f7f5 13 l'Hermet Variation
C22 7 f8b4c2c3b4e7 13 Charousek Variation
C22 7 g8f6 13 Berger Variation
C22 8 b1c3f8b4c1d2e8h8e1a1f8e8f1c4d7d6g1h3 13 Kupreichik Variation
C21 4 f1c4 13 von der Lasa Gambit
C21 4 f1d3 13 Ross Gambit
C21 4 f2f4 13 Halasz-McDonnell Gambit
C21 5 f8c5g1f3b8c6c2c3 36 , Crocodile Variation
C21 4 g1f3 13 Kieseritzky Variation
C21 5 c7c5 34 
C21 6 f1c4 34 
C21 5 f8c5c2c3 13 Lanc-Arnold Gambit
C21 7 d4c3f1c4 31 , Schippler Gambit
C20 2 e1e2 0 Bongcloud Attack
C20 2 f1b5 0 Portuguese Opening
C20 3 f8c5b2b4 18 : Miguel Gambit
C20 3 g8f6d2d4 20 Portuguese Gambit
C23 2 f1c4 0 Bishop's Opening
C23 3 b7b5c4b5c7c6 16 : Anderssen Gambit
C23 5 f7f5 18 Thorold Gambit
C30 3 b8c6b1c3g8f6d2d3f8c5f2f4d7d6g1f3c8g4h2h3g4f3d1f3e5f4 0 King's Gambit Declined: Classical, Svenonius Variation
C23 3 c7c6 0 Bishop's Opening: Philidor Counterattack
C23 4 d2d4d7d5e4d5c6d5c4b5c8d7b5d7b8d7d4e5d7e5g1e2 18 Lisitsyn Variation
C23 3 d7d5 18 Khan Gambit
C23 3 f7f5 18 Calabrese Countergambit
C23 4 d2d3 41 , Jaenisch Variation
C23 3 f8c5 18 Boi Variation
C23 4 b2b4 18 McDonnell Gambit
C23 5 c5b4c2c3 34 , La Bourdonnais-Denker Gambit
C23 6 f2f4 36 McDonnell Double Gambit
C23 7 e5f4g1f3b4e7d2d4e7h4g2g3f4g3e1h1g3h2g1h1 18 Four Pawns Gambit
C23 4 c2c3 18 Philidor Variation
C23 5 d7d5 18 Lewis Countergambit
C23 6 c4d5g8f6 37 
C23 8 d2d4 37 , Walker Variation
C23 5 d8g5 18 del Rio Variation
C23 5 g8f6d2d4e5d4e4e5d7d5e5f6d5c4d1h5e8h8 18 Pratt Variation
C23 4 d1e2 18 Lopez Variation
C23 5 b8c6c2c3g8f6f2f4 24 Gambit
C23 5 g8f6f2f4 24 Variation, Lopez Gambit
C23 4 d2d4 19 ewis Gambit
C23 4 f2f4 18 Stein Gambit
C24 3 g8f6 18 Berlin Defense
C26 4 b1c3b7b5 18 Horwitz Gambit
C24 4 d2d3b8c6b1c3 18 Vienna Hybrid
C24 5 c7c6 18 Paulsen Defense
C24 5 f8e7g1f3e8h8 18 Kitchener Folly
C24 4 d2d4 18 Ponziani Gambit
C24 5 e5d4c2c3 18 Warsaw Gambit
C43 6 g1f3 18 Urusov Gambit
C24 7 d7d5e4d5f8b4c2c3d8e7 31 , Panov Variation
C43 7 f6e4d1d4 33 Keidansky Gambit
C24 4 f2f3f8c5g1e2b8c6b2b4 18 Krejcik Gambit
C24 4 f2f4 18 Berlin Defense, Greco Gambit
C24 4 g1e2f6e4e2c3 18 Pachman Gambit
C20 2 f1d3 0 King's Pawn Game: Tortoise Opening
C20 2 f2f3 18 King's Head Opening
C20 3 g8f6b1c3 37 
C30 2 f2f4 7 Gambit
C30 3 b8c6 13  Declined: Queen's Knight Defense
C30 4 g1f3f7f5 24 Miles Defense
C30 5 g7g5 24 Zilbermints Double Gambit
C30 6 f4g5h7h6 24 Hobbs-Zilbermints Gambit
C31 3 d7d5 24 Falkbeer Countergambit
C31 4 b1c3 46 , Milner-Barry Variation
C31 5 d5e4c3e4 0 Van Geet Opening: Grünfeld Defense, Steiner Gambit
C31 4 d2d4 0 King's Gambit Declined: Falkbeer Countergambit, Hinrichsen Gambit
C31 4 e4d5 46  Accepted
C31 5 c7c6 46 , Nimzowitsch-Marshall Countergambit
C31 6 d5c6f8c5 48 Pickler Gambit
C31 5 e5e4 48 Staunton Line
C31 6 b1c3g8f6d1e2 48 Rubinstein Variation
C31 6 d2d3 48 Charousek Gambit
C32 7 g8f6b1d2 64 , Keres Variation
C32 8 d1e2 66 Old Line
C32 8 d3e4 64  Accepted
C32 9 f6e4d1e2 64 
C32 11 d8d5b1d2f7f5g2g4 58 Variation
C32 10 g1f3f8c5d1e2c5f2e1d1d8d5f3d2 48 Alapin Variation
C32 13 c8f5 48 Charousek Gambit, Main Line
C32 14 g2g4e8h8 48 Tarrasch Variation
C31 6 f1b5 48 Anderssen Attack
C31 5 e5f4 48 Modern Transfer
C31 5 f8c5 49 iles Gambit
C31 4 g1f3 48 Blackburne Attack
C30 3 d8f6 24 Norwalde Variation
C30 4 b1c3f6f4d2d4 42 , Schubert Variation
C30 6 g1f3f8b4f1c4 44 Bücker Gambit
C30 3 d8h4 24 Keene's Defense
C30 4 g2g3 39 
C30 5 h4e7 29  Defense
C33 3 e5f4 14 Accepted
C33 4 b1c3 22 : Mason-Keres Gambit
C33 4 b2b3 24 Orsini Gambit
C33 4 d1e2 24 Basman Gambit
C33 4 d1f3 25 reyer Gambit
C33 4 d1g4 24 Dodo Variation
C33 4 d1h5 24 Carrera Gambit
C33 4 d2d4 24 Villemson Gambit
C33 4 e1f2 24 Tumbleweed
C33 4 f1b5 24 Schurig Gambit, with Bb5
C33 4 f1c4 24 Bishop's Gambit
C33 5 b7b5 39 , Kieseritzky Gambit
C33 5 b8c6 41 Maurian Defense
C33 5 c7c6 41 Lopez Defense
C33 5 d7d5 41 Bledow Variation
C33 6 c4d5c7c6 41 Anderssen Variation
C33 7 d8h4e1f1f8d6 41 Boren-Svenonius Variation
C33 7 g8f6 42 ledow Countergambit
C33 5 d8h4e1f1b7b5 42 ryan Countergambit
C33 7 b8c6 42 oden Variation
C33 7 d7d5c4d5g7g5g2g3 41 Chigorin's Attack
C33 7 d7d6 42 ozio Variation
C33 7 f8c5 41 Greco Variation
C33 7 g7g5 41 Lopez Variation
C33 8 b1c3f8g7d2d4d7d6e4e5 41 Grimm Attack
C33 11 g8e7g2g3 41 McDonnell Attack
C33 10 g2g3 57 
C33 11 f4g3d1f3 41 Fraser Variation
C33 8 d1f3 41 Classical Defense, Cozio Attack
C33 7 g8e7b1c3g7g5d2d4f8g7 58 
C33 7 g8f6 41 First Jaenisch Variation
C33 5 f7f5 41 Gianutio Gambit
C33 6 d1e2d8h4e1d1f5e4b1c3e8d8 24 Lopez-Gianutio Countergambit, Hein Variation
C33 5 g7g5 24 Bishop's Gambit, Anderssen Defense
C33 5 g8e7 41 Steinitz Defense
C33 5 g8f6 41 Cozio Defense
C33 6 b1c3 41 Bogoljubow Variation
C33 7 c7c6 52 Defense
C33 7 f8b4e4e5 41 Paulsen Attack
C33 4 f1d3 24 Schurig Gambit, with Bd3
C33 4 f1e2 24 Tartakower Gambit
C33 5 f7f5e4f5d7d6 41 , Weiss Defense
C33 4 g1e2 24 Paris Gambit
C34 4 g1f3 24 King's Knight's Gambit
C34 5 b8c6 24 MacLeod Defense
C25 6 b1c3g7g5h2h4g5g4f3g5h7h6g5f7e8f7d2d4 0 Vienna Gambit, with Max Lange Defense: Hamppe-Allgaier Gambit, Thorold Variation
C37 6 f1c4g7g5 0 King's Gambit Accepted: Blachly Gambit
C36 5 d7d5 24 Modern Defense
C36 6 e4d5 38 
C36 7 g8f6 24 Abbazia Defense
C36 8 f1b5c7c6d5c6b7c6b5c4f6d5 39 , Main Line
C34 5 d7d6 24 Fischer Defense
C34 6 b2b4 39 , Schulder Gambit
C34 6 d2d4g8f6f1d3 42 panish Variation
C34 6 f1c4h7h6d2d4g7g5h2h4f8g7 24 Greco Gambit
C34 5 f7f5 25 ianutio Countergambit
C35 5 f8e7 24 Cunningham Defense
C35 6 f1c4e7h4g2g3 42 , Bertin Gambit
C35 9 f4g3e1h1g3h2g1h1 57 
C35 7 g8f6 44 McCormick Defense
C34 5 g7g5 24 King's Knight's Gambit
C37 6 b1c3 24 Quaade Gambit
C37 6 d2d4 24 Rosentreter Gambit
C37 7 g5g4b1c3 42 , Sörensen Gambit
C37 8 c1f4 44 Testa Variation
C37 8 f3e5 24 Sörensen Gambit
C37 9 d8h4g2g3 24 Rosentreter Gambit, Bird Gambit
C37 6 f1c4 24 King's Knight's Gambit
C37 7 d7d6e1h1c8g4h2h3h7h5h3g4h5g4 24 Middleton Countergambit
C38 7 f8g7 24 Traditional Variation
C38 8 d2d4d7d6c2c3 24 Mayet Gambit
C38 8 e1h1 24 Hanstein Gambit
C38 8 h2h4 24 Philidor Gambit
C38 9 h7h6d2d4d7d6b1c3c7c6h4g5h6g5h1h8g7h8f3e5 24 Greco Gambit
C37 7 g5g4b1c3 24 McDonnell Gambit
C37 8 c4f7 24 Lolli Gambit
C37 9 e8f7e1h1g4f3d1f3d8f6d2d4f6d4c1e3d4f6b1c3 36 , Young Variation
C37 8 d2d4 24 Ghulam-Kassim Gambit
C37 9 g4f3c1f4 24 Kotov Gambit
C37 10 d1f3 24 Ghulam-Kassim Gambit
C37 8 e1h1 24 Muzio Gambit, Wild Muzio Gambit
C37 9 d7d5 38 Brentano Defense
C37 9 d8e7 38 Kling and Horwitz Counterattack
C37 9 g4f3d1f3b8c6 38 Holloway Defense
C37 11 d8e7 36  Accepted, From's Defense
C37 11 d8f6 36 , Sarratt Defense
C37 12 b1c3 24 Double Muzio Gambit, Bello Gambit
C37 13 f6d4g1h1d4c4c3d5 46 aldwin Gambit
C37 12 c4f7e8f7d2d4f6d4c1e3d4f6b1c3f4e3 45 Young Gambit
C37 12 e4e5f6e5c4f7 43 
C37 14 d2d3f8h6b1c3g8e7c1d2b8c6a1e1 43 , Paulsen Defense
C37 8 f3e5 24 Salvio Gambit
C37 9 d8h4e1f1b8c6 37 , Viennese Variation
C37 11 f4f3 39 Cochrane Gambit
C37 11 g8f6 39 Santa Maria Defense
C37 11 g8h6 40 ilberschmidt Defense
C37 12 d2d4d7d6 39 Anderssen Counterattack
C37 13 f4f3 25 ilberschmidt Gambit
C37 8 h2h4 24 Australian Gambit
C39 6 h2h4 24 King's Knight's Gambit
C39 7 g5g4f3e5 26 eseritzky Gambit
C39 9 b8c6 42 , Neumann Defense
C39 9 d7d5 44 Brentano Defense
C39 10 d2d4g8f6c1f4 60 
C39 13 f6e4b1d2 60 , Caro Variation
C39 9 d7d6 44 Kolisch Defense
C39 9 d8e7 44 Rosenthal Defense
C39 10 d2d4f7f5f1c4 35 , Salvio Defense, Cozio Variation
C39 9 f8e7 37 Polerio Defense
C39 9 f8g7 35  Gambit, Paulsen Defense
C39 9 g8f6 44 Berlin Defense
C39 10 d2d4 58 , Rubinstein Variation
C39 10 e5g4d7d5 60 de Riviere Variation
C39 10 f1c4d7d5e4d5f8d6 44 Anderssen Defense
C39 14 d2d4f6h5c1f4h5f4 53 -Cordel Gambit
C39 14 e1h1 35 , Rice Gambit
C39 15 d6e5 35  Gambit, Rice Gambit
C39 13 f8g7 44 Paulsen Defense Deferred
C39 9 h7h5 44 Long Whip
C39 10 f1c4h8h7d2d4f8h6b1c3 35 , Long Whip Defense, Jaenisch Variation
C39 8 f3g5 24 Allgaier Gambit
C39 9 g8f6 32 , Schlechter Defense
C39 9 h7h6g5f7 24 Kieseritzky Gambit, Cotter Gambit
C39 11 e8f7b1c3 24 Allgaier, Blackburne Gambit
C39 12 d1g4g8f6g4f4f8d6 34 Horny Defense
C39 12 d2d4 32  Gambit, Thorold Attack
C39 13 d7d5c1f4d5e4f1c4f7g7f4e5 32 , Cook Variation
C39 12 f1c4 32  Gambit, Urusov Attack
C39 13 d7d5c4d5f7g7d2d4 32 , Urusov Attack
C34 5 g8e7 24 Bonsch-Osmolovsky Variation
C34 5 g8f6 24 Schallopp Defense
C34 6 e4e5f6h5g2g4 41 , Tashkent Attack
C34 5 h7h5 24 Wagenbach Defense
C34 5 h7h6 24 Becker Defense
C38 6 f1c4d7d6d2d4g7g5h2h4f8g7d1d3 24 Philidor Gambit, Schultz Variation
C33 4 g1h3 24 Eisenberg Variation
C33 4 g2g3 24 Gaga Gambit
C33 4 h2h4 24 Stamma Gambit
C30 3 f7f5 14 Declined: Panteldakis Countergambit
C30 4 e4f5d8h4 49 , Greco Variation
C30 5 e5f4d1h5e8e7 51 Shirazi Line
C30 7 g7g6f5g6d8e7e1d1 51 Pawn Sacrifice Line
C30 6 g1f3d7d5d2d4f8d6f1d3 51 Symmetrical Variation
C30 5 f8c5 52 chiller's Defense
C30 3 f7f6f4e5b8c6 24 Soller-Zilbermints Gambit
C30 3 f8c5 24 Classical Variation
C30 4 d1h5 43 , Walthoffen Attack
C30 4 g1f3d7d6b1c3b8d7 33 , Hanham Variation
C30 6 b2b4 33  Variation, Rotlewi Countergambit
C30 6 c2c3 43 
C30 7 c8g4f4e5d6e5d1a4 43 , Euwe Attack
C30 7 f7f5 45 Rubinstein Countergambit
C30 8 f4e5d6e5d2d4e5d4f1c4 33 , Réti Variation
C30 6 f4e5 35 Soldatenkov Variation
C30 5 g7g5 24 Senechaud Countergambit
C30 3 g7g5 24 Zilbermints Double Countergambit
C30 3 g8f6 24 Petrov's Defense
C20 2 g1e2 7 Pawn Game: Alapin Opening
C40 2 g1f3 7 Knight Opening
C44 3 b8c6 21 : Normal Variation
C46 4 b1c3 0 Three Knights Opening
C46 5 f7f5 21 : Winawer Defense
C46 5 f8b4 21 
C46 6 c3d5g8f6 21 : Schlechter Variation
C46 5 g7g6 24 teinitz Defense
C46 6 d2d4e5d4c3d5 31 -Rosenthal Variation
C47 5 g8f6 0 Four Knights Game
C47 6 a2a3 17 : Gunsberg Variation
C47 7 d7d6h2h3 37 , Provincial Opening
C47 6 c3d5 19 Naroditsky Variation
C47 6 d2d4 19 Scotch Variation
C47 7 e5d4 35  Accepted
C47 8 c3d5 35 , Belgrade Gambit
C47 9 f6e4d1e2f7f5 52 , Modern Defense
C47 8 f3d4f6e4 37 Schmid Defense
C47 9 f8b4d4c6b7c6f1d3d7d5e4d5e8h8e1h1 35  Accepted, Main Line
C47 7 f8b4d4d5c6d4 35 , Oxford Gambit
C47 8 f3e5 37 Krause Gambit
C47 9 d8e7 50 , Leonhardt Defense
C48 6 f1b5 20 panish Variation
C48 7 a7a6b5c6 36 , Ranken Variation
C48 9 d7c6f3e5f6e4c3e4d8d4e1h1d4e5f1e1c8e6d2d4e5d5 38 Spielmann Variation
C48 7 c6d4 38 Rubinstein Variation
C48 8 b5a4f8c5f3e5e8h8 58 , Marshall Gambit
C48 8 b5e2 58 
C48 9 d4f3e2f3f8c5e1h1e8h8d2d3d7d6c3a4c5b6 58 , Maróczy Variation
C48 8 f3d4 58  Accepted
C48 8 f3e5f8c5e1h1e8h8 58 , Marshall Variation
C49 7 f8b4 38 Double Spanish
C49 8 e1h1e8h8b5c6 38 Nimzowitsch Variation
C49 10 d2d3 38 Double Spanish
C49 11 b4c3 36 
C49 12 b2c3d7d5 36 , Svenonius Variation
C49 13 d7d6f1e1 38 Janowski Variation
C49 11 d7d6 38 Symmetrical Variation
C49 12 c1g5b4c3b2c3d8e7 59 , Metger Unpin
C49 16 f1e1c6d8d3d4c8g4 59 
C49 13 c6e7 59 
C49 14 f3h4c7c6b5c4d6d5c4b3d8d6 59 , Blake Variation
C49 12 c3e2 59 
C49 11 d8e7c3e2d7d5 38 Alatortsev Variation
C48 7 f8c5 38 Classical Variation
C48 8 e1h1e8h8f3e5c6e5d2d4c5d6f2f4e5c6e4e5d6b4 38 Bardeleben Variation
C47 6 f3e5 19 Halloween Gambit
C47 7 c6e5d2d4e5c6d4d5c6e5f2f4e5g6e4e5f6g8d5d6c7d6e5d6d8f6c3b5a8b8 35 , Plasma Variation
C47 9 e5g6e4e5f6g8f1c4f8b4d1f3f7f5 37 Oldtimer Variation
C47 6 g2g3 19 Glek System
C47 7 d7d5e4d5f6d5f1g2d5c3b2c3 30 
C44 4 b2b4 0 King's Pawn Game: Pachman Wing Gambit
C44 4 c2c3 0 Ponziani Opening
C44 5 d7d5d1a4c8d7 16 : Caro Gambit
C44 7 f7f6 18 Steinitz Variation
C44 7 g8f6 18 Leonhardt Variation
C44 6 f1b5 18 Spanish Variation
C44 7 d5e4f3e5d8d5d1a4 35 , Harrwitz Attack, Nikitin Gambit
C44 5 f7f5 18 Ponziani Countergambit
C44 6 d2d4d7d6d4d5 40 , Schmidt Attack
C44 5 f8e7 18 Romanishin Variation
C44 5 g8e7 19 éti Variation
C44 5 g8f6 18 Jaenisch Counterattack
C44 6 d2d3 40 
C44 7 d7d5 40 
C44 8 b1d2 40 
C44 6 d2d4f6e4d4d5f8c5 18 Vukovic Gambit
C44 6 f1c4 18 Neumann Gambit
C44 4 c2c4 0 King's Pawn Game: Dresden Opening
C44 5 g8f6f3e5 0 Dresden Opening: The Goblin
C44 4 d2d3f7f5e4f5 0 Latvian Gambit: Clam Gambit
C44 4 d2d4 0 Scotch Game
C44 5 c6d4 11 : Lolli Variation
C44 6 f3d4e5d4d1d4 28 
C44 8 f1c4 13 Napoleon Gambit
C44 5 e5d4 11 
C44 6 c2c3 11 : Göring Gambit
C44 7 d4c3b1c3d7d6f1c4c8g4e1h1c6e5f3e5g4d1c4f7e8e7c3d5 13 Sea-Cadet Mate
C44 9 f8b4 13 Göring Gambit, Main Line
C44 8 f1c4 29 Double Pawn Sacrifice
C44 9 g8f6b1c3f8b4 29 Bardeleben Variation
C44 7 d7d5 13 Scotch Gambit, Göring Gambit Declined
C44 6 f1b5 13 Relfsson Gambit
C44 6 f1c4 13 Scotch Gambit
C44 7 f8b4 26 , London Defense
C44 8 c2c3d4c3b2c3b4a5e4e5 13 Cochrane Variation
C44 10 e1h1c3b2c1b2g8f6f3g5e8h8e4e5c6e5 13 Hanneken Variation
C44 7 f8c5 15 xo Gambit
C44 8 e1h1d7d6c2c3c8g4 13 Scotch Gambit, Cochrane-Anderssen Variation
C56 9 g8f6e4e5d7d5e5f6d5c4f1e1c8e6f3g5g7g6 0 Italian Game: Two Knights Defense, Max Lange Attack, Loman Defense
C44 8 f3g5 0 Scotch Game: Scotch Gambit, Sarratt Variation
C44 9 g8h6d1h5 13 Vitzthum Attack
C44 10 g5f7h6f7c4f7e8f7d1h5g7g6h5c5d7d5 13 Cochrane-Shumov Defense
C56 7 g8f6e1h1d7d6 0 Italian Game: Scotch Gambit, Janowski Defense
C56 9 f6e4f1e1d7d5b1c3 29 Canal Variation
C56 12 c4d5d8d5b1c3d5a5c3e4c8e6c1g5h7h6g5h4g7g5e4f6e8e7b2b4 14 Two Knights Defense, Yurdansky Attack
C56 9 f8c5 14 Scotch Gambit, Max Lange Attack
C56 10 e4e5 14 Two Knights Defense, Max Lange Attack
C56 11 d7d5e5f6d5c4f1e1c8e6f3g5d8d5b1c3d5f5c3e4 14 Scotch Gambit, Max Lange Attack, Long Variation
C56 11 f6g4 47 Spielmann Defense
C56 9 f8e7 29 de Riviere Defense
C44 8 e4e5 0 Scotch Game: Scotch Gambit, Advance Variation
C45 6 f3d4 11 
C45 7 c6d4d1d4d7d6f1d3 11 : Ghulam-Kassim Variation
C45 7 d8h4 13 Steinitz Variation
C45 8 b1c3 31 
C45 9 f8b4 13 Modern Defense
C45 8 c1e3 13 Braune Variation
C45 8 d4b5 13 Horwitz Attack
C45 9 f8b4c1d2 11 
C45 11 h4e4f1e2e8d8e1h1b4d2b1d2e4g6 11 : Rosenthal Variation
C45 16 d1d2 13 Horwitz Attack, Blackburne Variation
C45 8 d4f3 13 Fraser Variation
C45 8 d4f5 13 Paulsen Variation
C45 7 f8b4 13 Malaniuk Variation
C45 7 f8c5 13 Classical Variation
C45 8 c1e3d8f6c2c3f6g6 32 , Millennium Variation
C45 11 g8e7d1d2 34 Blackburne Attack
C45 13 d7d5d4b5c5e3d2e3e8h8b5c7a8b8c7d5e7d5e4d5c6b4 13 Gottschall Variation
C45 12 d4c2 13 Meitner Variation
C45 12 f1b5 13 Paulsen Attack
C45 13 c6d8 20 , Gunsberg Defense
C45 10 d4b5 13 Blumenfeld Attack
C45 8 d4b3 13 Potter Variation
C45 9 c5b4 13 Romanishin Variation
C45 8 d4c6d8f6 13 Classical Variation, Intermezzo Variation
C45 7 g8f6 13 Schmidt Variation
C45 8 d4c6b7c6b1d2 13 Tartakower Variation
C45 10 e4e5 13 Mieses Variation
C45 8 e4e5 13 Alekhine Gambit
C60 4 f1b5 0 Ruy Lopez
C60 5 a7a5 9 : Bulgarian Variation
C70 5 a7a6 11 Morphy Defense
C70 6 b5a4b7b5 25 , Caro Variation
C70 8 a4b3c6a5 27 Norwegian Variation
C70 10 b3f7 46 , Nightingale Gambit
C71 9 d7d6d2d4c6d4f3d4e5d4d1d4c7c5 11 Noah's Ark Trap
C70 9 f8c5 11 Morphy Defense, Graz Variation
C70 7 c6d4 11 Bird's Defense Deferred
C71 7 d7d6 11 Morphy Defense, Modern Steinitz Defense
C73 8 a4c6b7c6d2d4 50 
C73 11 f7f6 50 
C71 8 b1c3 50 
C74 8 c2c3 50 
C75 9 c8d7 50 
C75 10 d2d4g8e7 50 
C74 9 f7f5 50 , Siesta Variation
C74 10 e4f5c8f5e1h1 50 
C71 8 c2c4 50 
C72 8 e1h1 50 
C72 9 c8d7c2c3g8f6d2d4f8e7b1d2e8h8f1e1d7e8 11 Closed, Kecskemet Variation
C70 7 f7f5 11 Morphy Defense, Schliemann Defense Deferred
C70 8 e4f5 54 , Jaenisch Gambit Deferred
C70 7 f8b4 27 Alapin's Defense Deferred
C70 7 f8c5 27 Classical Defense Deferred
C70 7 g7g6 27 Fianchetto Defense Deferred
C70 7 g8e7 27 Cozio Defense
C77 7 g8f6a4c6 27 Bayreuth Variation
C77 8 b1c3 27 Tarrasch Variation
C77 8 c2c3 27 Jaffe Gambit
C77 8 d1e2 27 Wormald Attack
C77 9 b7b5a4b3f8e7d2d4d7d6c2c3c8g4 11 Wormald Attack, Grünfeld Variation
C86 9 f8e7e1h1b7b5a4b3e8h8c2c3d7d5d2d3 11 Closed, Worrall Attack, Castling Line
C77 8 d2d3 11 Morphy Defense, Anderssen Variation
C77 9 d7d6c2c4 27 Duras Variation
C77 8 d2d4 27 Mackenzie Variation
C78 8 e1h1 25 
C78 9 b7b5a4b3c8b7 25 , Arkhangelsk Variation
C78 11 d7d6 25 
C78 12 f3g5d6d5e4d5c6d4f1e1f8c5e1e5e8f8 11 Rabinovich Variation
C78 11 f8c5 11 Morphy Defense, Neo-Arkhangelsk Variation
C78 11 f8e7a2a4 27 Wing Attack
C78 9 d7d5 11 Central Countergambit
C79 9 d7d6 11 Morphy Defense, Steinitz Deferred
C79 10 a4c6b7c6d2d4c8g4 11 Steinitz Defense Deferred, Lipnitsky Variation
C79 13 f6e4 11 Morphy Defense, Steinitz Deferred
C79 14 f1e1f7f5d4e5d6d5b1c3 11 Steinitz Defense Deferred, Boleslavsky Variation
C80 9 f6e4 11 Open
C80 10 b1c3 15 , Knorre Variation
C80 10 d1e2 11 Morphy Defense, Tartakower Variation
C80 10 d2d4 11 Open
C80 11 b7b5a4b3 15 
C80 13 d7d5a2a4c6d4 15 , Schlechter Defense
C80 16 f3d4e5d4b1c3 17 Berger Variation
C80 14 c2c4 17 Harksen Gambit
C80 14 d4e5 15 
C80 15 c6e7 15 , Zukertort Variation
C80 15 c8e6 17 Main Line
C80 16 b1d2 17 Bernstein Variation
C80 17 e4c5c2c3d5d4f3g5 17 Karpov Gambit
C83 19 f8e7 17 Classical Defense
C80 17 f8c5d1e1 17 Bernstein Variation, Luther Line
C82 16 c2c3 15 
C82 17 e4c5 15 , Berlin Variation
C82 17 f8c5 17 Italian Variation
C82 18 b1d2 17 St. Petersburg Variation
C82 19 e8h8b3c2e4f2 17 Dilworth Variation
C82 18 d1d3 17 Motzko Attack
C82 19 c6e7 30 , Nenarokov Variation
C83 17 f8e7 17 Classical Defense
C83 18 b1d2e8h8d1e2 17 Malkin Variation
C83 18 f1e1e8h8f3d4c6e5 17 Breslau Variation
C83 21 d8d7d4e6f7e6e1e4 17 Tarrasch Trap
C81 16 d1e2 17 Howell Attack
C81 17 f8e7c2c4 30 
C81 18 f1d1e8h8c2c4b5c4b3c4d8d7 30 , Ekstrom Variation
C80 12 d4d5 17 Richter Variation
C80 12 f3e5 17 Friess Attack
C80 11 e5d4 17 Riga Variation
C83 11 f8e7f1e1b7b5a4b3d7d5d4e5c8e6c2c3 17 Classical Defense, Main Line
C80 10 f1e1d7d5 17 Skipworth Gambit
C78 9 f8c5 11 Morphy Defense, Møller Variation
C84 9 f8e7 11 Closed
C85 10 a4c6 17 , Delayed Exchange
C84 10 b1c3 19 Morphy Attack
C86 10 d1e2 19 Worrall Attack
C86 11 b7b5a4b3d7d6 33 , Delayed Castling Line
C86 13 e8h8 35 Castling Line
C84 10 d2d3 19 Martinez Variation
C84 10 d2d4 19 Center Attack
C84 11 e5d4e4e5f6e4c2c3 19 Basque Gambit
C84 15 d4c3 19 Center Attack, Basque Gambit
C88 10 f1e1b7b5a4b3 17 
C88 13 c8b7 17 , Trajkovic Counterattack
C88 13 d7d6c2c3c6a5b3c2c7c5d2d4d8c7a2a4 19 Balla Variation
C88 20 b1d2e8h8d2f1c8g4f1e3g4f3d1f3 19 Alekhine Gambit
C88 20 h2h3a5c6d4d5c6b8b1d2g7g5 19 Leonhardt Variation
C90 15 e8h8 17 
C90 16 a2a3 17 , Suetin Variation
C90 16 b3c2 19 Lutikov Variation
C91 16 d2d4 19 Yates Variation
C91 17 c8g4 19 Bogoljubow Variation
C91 18 a2a4 19 Yates Variation, Short Attack
C92 16 h2h3 17 
C97 17 c6a5 17 , Chigorin Defense
C96 18 b3c2 35 
C96 19 c7c5 35 
C96 20 d2d4a5c6 19 Borisenko Variation
C97 21 d8c7 19 Chigorin Defense
C98 22 b1d2a5c6 35 
C98 24 d4c5 35 
C99 23 c5d4c3d4 35 , Panov System
C97 23 c8d7d2f1f8e8f1e3g7g6 27 , Yugoslav System
C96 21 f6d7 19 Keres Defense
C96 19 c7c6d2d4d8c7 19 Rossolimo Defense
C96 19 d6d5 19 Chigorin Defense, Gajewski Gambit
C94 17 c6b8 19 Breyer Defense
C94 18 d2d3 33 , Quiet Variation
C95 18 d2d4 25 
C95 19 b8d7 25  Defense, Zaitsev Hybrid
C95 20 b1d2c8b7b3c2c7c5 33 
C95 20 f3h4 33 
C92 17 c8b7 19 Flohr System
C92 18 d2d4f8e8b1d2e7f8a2a3h7h6 19 Smyslov-Breyer-Zaitsev Hybrid
C92 17 c8e6 19 Kholmov Variation
C92 17 f6d7 20 arpov Variation
C92 17 f8e8 19 Zaitsev System
C93 17 h7h6 19 Smyslov Defense
C88 14 d2d4 19 Rosen Attack
C88 15 c6d4f3d4e5d4d1d4c7c5 11 Noah's Ark Trap
C88 13 e8h8 11 Closed
C88 14 a2a4 17 , Anti-Marshall
C89 14 c2c3d7d5 11 Marshall Attack
C89 16 e4d5e5e4 26 , Steiner Variation
C89 17 f6d5a2a4c8b7 26 
C89 18 f3e5c6e5e1e5c7c6 26 , Modern Variation
C89 22 b3d5c6d5d2d4e7d6e5e3 28 Re3 Variation
C89 22 d2d4 28 Main Line
C89 23 e7d6e5e1d8h4g2g3h4h3 29 odern Main Line
C89 28 c1e3c8g4d1d3a8e8b1d2e8e6a2a4h3h5 29 ain Line, Spassky Variation
C89 21 d5f6 28 Original Marshall Attack
C90 14 d2d3d7d6c2c3 11 Closed, Pilnik Variation
C87 11 d7d6 19 Averbakh Variation
C78 9 g7g6 11 Brix Variation
C68 6 b5c6 11 Exchange Variation
C68 7 b7c6 29 , Lutikov Variation
C68 7 d7c6b1c3 31 Keres Variation
C68 9 f7f6d2d3 31 Romanovsky Variation
C68 8 d2d4e5d4d1d4d8d4f3d4c8d7 19 , Alekhine Variation
C68 13 f8d6 19  Variation, Alekhine Variation
C69 8 e1h1 31 Normal Variation
C69 9 c8g4h2h3h7h5 31 Alapin Gambit
C69 9 d8d6 31 Bronstein Variation
C69 9 f7f6 31 Gligoric Variation
C69 9 f8d6 31 King's Bishop Variation
C60 5 b7b6 11 Rotary-Albany Gambit
C60 5 c6a5 11 Pollock Defense
C60 5 c6b8 11 Retreat Variation
C61 5 c6d4 11 Bird Variation
C61 6 f3d4e5d4e1h1g8e7 25 , Paulsen Variation
C60 5 d7d5 11 Spanish Countergambit
C60 6 f3e5d8g5e1h1 32 , Harding Countergambit, Fricke Gambit
C60 8 e5c6 42 Gambit
C62 5 d7d6 12 teinitz Defense
C62 6 d2d4 27 
C62 7 c8d7b1c3g8f6b5c6 27 , Nimzowitsch Attack
C66 10 e1h1f8e7f1e1e8h8 11 Berlin Defense, Tarrasch Trap
C62 8 c2c4 11 Steinitz Defense, Semi-Duras Variation
C62 7 e5d4e1h1 29 Center Gambit
C60 5 d8e7 11 Vinogradov Variation
C63 5 f7f5 11 Schliemann Defense
C63 6 b1c3 29 , Dyckhoff Variation
C63 7 f5e4c3e4d7d5f3e5d5e4e5c6d8d5 31 Möhring Variation
C63 13 d8g5 31 Classical Variation
C63 9 f8e7 31 Kostić Defense
C63 9 g8f6 31 Tartakower Variation
C63 6 b5c6 31 Exchange Variation
C63 6 d2d4 31 Schönemann Attack
C63 6 e4f5 31 Jaenisch Gambit Accepted
C60 5 f7f6 11 Nürnberg Variation
C60 5 f8b4 11 Alapin Defense
C60 6 c2c3b4a5b5c6d7c6 25 , Alapin Gambit
C64 5 f8c5 11 Classical Variation
C64 6 b2b4 30 , Spanish Wing Gambit
C64 6 c2c3 32 Central Variation
C64 7 c5b6 33 harousek Variation
C64 7 d7d5 32 Konikowski Gambit
C64 7 d8e7 21 Defense, Boden Variation
C64 7 f7f5 21 Variation, Cordel Gambit
C64 6 e1h1c6d4b2b4 21 Defense, Zaitsev Variation
C60 5 f8e7 11 Lucena Variation
C60 5 g7g5 11 Brentano Gambit
C60 5 g7g6 11 Fianchetto Defense
C76 6 c2c3a7a6b5a4d7d6d2d4c8d7 11 Morphy Defense, Modern Steinitz Defense, Fianchetto Variation
C60 7 f7f5 11 Fianchetto Defense, Kevitz Gambit
C60 6 d2d4e5d4f3d4f8g7c1e3g8e7b1c3e8h8d1d2d7d5 11 Cozio Defense, Tartakower Gambit
C60 5 g8e7 24 
C60 6 b1c3g7g6 24 , Paulsen Variation
C65 5 g8f6 11 Berlin Defense
C65 6 d2d3 25 , Anti-Berlin Variation
C65 7 c6e7 48 , Mortimer Variation
C65 8 f3e5c7c6 59 Trap
C65 7 d7d6b5c6 50 Anderssen Variation
C65 8 c2c4 50 Duras Variation
C65 7 f8c5c1e3 50 Kaufmann Variation
C65 6 d2d4e5d4e1h1 27 Nyholm Attack
C65 6 e1h1 25 
C66 7 d7d6 25 , Improved Steinitz Defense
C66 8 d2d4c8d7b1c3e5d4 27 Closed Wolf Variation
C66 11 f8e7 27 Hedgehog Variation
C66 12 b5c6 27 Closed Showalter Variation
C66 12 c1g5 34 Bernstein Variation
C66 9 f6d7 11 Closed Berlin Defense, Chigorin Variation
C67 7 f6e4 11 Berlin Defense, Rio Gambit Accepted
C67 8 d2d4a7a6 28 osenthal Variation
C67 9 e4d6 27 l'Hermet Variation
C67 10 b5a4 11 Open Berlin Defense, Showalter Variation
C67 10 b5c6d7c6d4e5d6e4 11 Berlin Defense, l'Hermet Variation, Westerinen Line
C67 13 d6f5d1d8e8d8 47 Berlin Wall Defense
C67 16 b1c3c8d7 27 Berlin Wall
C67 10 d4e5 11 Open Berlin Defense, l'Hermet Variation
C67 9 f8e7 11 Berlin Defense, Rio de Janeiro Variation
C67 10 d1e2d7d5 27 Trifunovic Variation
C67 11 e4d6b5c6b7c6d4e5d6b7b1c3e8h8f1e1b7c5f3d4c5e6c1e3e6d4e3d4c6c5 27 Rio de Janeiro Variation
C67 16 b2b3 27 Pillsbury Variation
C67 16 c2c4 27 Zukertort Variation
C67 16 f3d4 27 Winawer Attack
C67 15 d6f5 27 Cordel Variation
C67 10 d4e5 27 Minckwitz Variation
C65 7 f6g4 27 Fishing Pole Variation
C65 7 f8c5 27 Beverwijk Variation
C65 8 c2c3 11 Classical Variation, Zukertort Gambit
C64 9 e8h8d2d4c5b6 21 Defense, Benelux Variation
C64 12 c1g5 21 Variation, Modern Main Line
C65 6 f3e5 11 Halloween Attack
C50 4 f1c4 0 Italian Game
C50 5 c6d4 12 : Blackburne-Kostić Gambit
C50 5 d7d6 14 Paris Defense
C50 5 f7f5 14 Rousseau Gambit
C50 5 f8c5 14 Giuoco Piano
C50 6 b1c3g8f6 0 Four Knights Game: Italian Variation
C50 8 e1h1e8h8 0 Italian Game: Giuoco Pianissimo
C50 10 d2d3 31 
C51 6 b2b4 14 Evans Gambit
C51 7 b7b5 26 , Fontaine Countergambit
C51 7 c5b4 26  Accepted
C52 8 c2c3b4a5 26 , Main Line
C52 10 d2d4b7b5 28 Leonhardt Countergambit
C52 11 d7d6 28 Bronstein Defense
C52 12 c1g5 28 Sokolsky Variation
C52 12 d1b3 28 Tartakower Attack
C52 13 d8d7d4e5d6e5e1h1a5b6c1a3c6a5f3e5 28 Levenfish Variation
C52 11 e5d4 28 Pierce Defense
C52 12 e1h1b7b5 28 Johner Defense
C52 13 d4c3 28 Compromised Defense
C52 14 d1b3d8f6e4e5f6g6b1c3g8e7c1a3 47 , Main Line
C52 20 f1d1 49 Potter Variation
C52 13 d4d3 28 Dufresne Defense
C51 13 d7d6c3d4a5b6b1c3 28 Morphy Attack
C52 14 d1b3 28 Waller Attack
C52 13 g8e7 28 Mieses Defense
C52 11 g8f6 28 Laroche Variation
C52 10 e1h1 28 Slow Variation
C52 11 d7d6 26 
C52 12 d2d4a5b6 26 , Lasker Defense
C52 13 c8d7 28 Sanders-Alapin Variation
C52 13 c8g4 28 Alapin-Steinitz Variation
C52 11 g8f6d2d4e5d4 29 nderssen Defense
C52 13 e8h8f3e5 28 Richardson Attack
C51 9 b4c5 28 McDonnell Defense
C51 10 d2d4e5d4c3d4c5b4c1d2 28 Harding Variation
C51 12 e1h1d7d6c3d4c5b6 28 McDonnell Defense, Main Line
C51 16 b1c3c6a5c1g5 28 Göring Attack
C51 19 f7f6g5e3 28 Steinitz Variation
C51 17 c8g4 26 
C51 18 d1a4 26 , Fraser Attack
C51 19 g4d7a4b3c6a5c4f7e8f8b3c2 34 -Mortimer Attack
C51 25 f8f7 28 Mortimer-Evans Gambit
C51 16 d4d5c6a5c1b2 28 Ulvestad Variation
C51 19 g8e7 28 Paulsen Variation
C51 9 b4d6 28 Stone-Ware Variation
C51 9 b4e7 28 Anderssen Variation
C51 10 d2d4c6a5 47 , Cordel Line
C51 9 b4f8 28 Mayet Defense
C51 7 c5b6 26  Declined
C51 8 a2a4 35 
C51 9 a7a6b1c3 35 , Showalter Variation
C51 8 b4b5c6a5f3e5d8g5 37 Hirschbach Variation
C51 12 c4f7e8e7d1h5 37 Vasquez Variation
C51 12 d1f3g5e5f3f7e8d8c1b2 37 Hicken Variation
C51 11 g8h6 37 Lange Variation
C51 12 d2d4d7d6c1h6d6e5h6g7h8g8c4f7e8f7g7e5d8g5b1d2 37 Pavlov Variation
C51 8 c1b2 37 Cordel Variation
C51 7 d7d5 26 , Hein Countergambit
C53 6 c2c3 14 Classical Variation
C53 7 d7d6d2d4e5d4c3d4c5b6 33 , La Bourdonnais Variation
C53 7 d8e7 35 Closed Variation
C53 8 d2d4c5b6 36 enter Holding Variation
C53 10 c1g5 35 Mestel Variation
C53 10 d4d5c6b8d5d6 35 Eisinger Variation
C53 10 e1h1d7d6a2a4a7a6h2h3g8f6f1e1 35 Tarrasch Variation
C54 7 g8f6 33 
C53 8 b2b4 14 Bird's Attack
C54 8 d2d3 14 Classical Variation, Giuoco Pianissimo
C54 9 a7a6 52 , with a6
C54 9 d7d5 35 with d5
C54 9 d7d6 35 Giuoco Pianissimo
C54 10 b1d2a7a6 52 , with a6
C54 11 e8h8e1h1 52 
C54 10 b2b4 52 , Albin Variation
C54 10 e1h1e8h8a2a4a7a5 54 with a4 a5
C54 12 f1e1a7a6c4b3c5a7h2h3 54 Main Line
C54 8 d2d4 35 Center Attack
C54 9 e5d4b2b4 35 Greco Gambit, Dubov Italian
C54 10 c3d4 49 Traditional Line
C54 11 c5b4b1c3 14 Giuoco Piano, Greco's Attack
C54 13 f6e4e1h1b4c3 14 Classical Variation, Greco Gambit, Main Line
C54 16 b2c3d7d5c1a3 14 Giuoco Piano, Steinitz Variation
C54 16 d4d5 14 Classical Variation, Greco Gambit, Moeller-Therkatz Attack
C54 17 c3f6f1e1c6e7e1e4d7d6c1g5f6g5f3g5e8h8g5h7 14 Giuoco Piano, Therkatz-Herzog Variation
C54 22 g2g4 14 Classical Variation, Greco Gambit, Moeller-Bayonet Attack
C54 15 e4c3 49 Greco Variation
C54 16 b2c3b4c3c1a3 14 Giuoco Piano, Aitken Variation
C54 18 d1b3d7d5 28 Bernstein Variation
C54 12 c1d2f6e4d2b4c6b4c4f7e8f7d1b3d7d5f3e5f7f6f2f3 28 Krause Variation
C54 12 e1f1 28 Cracow Variation
C56 10 e1h1 14 Scotch Gambit, Walbrodt-Baird Gambit
C54 10 e4e5 14 Classical Variation, Greco Gambit, Modern Line
C54 11 d7d5 60 
C54 12 c4b5f6e4c3d4c5b4 49 Anderssen Variation
C54 11 f6e4c4d5e4f2e1f2d4c3f2g3 36 hulam-Kassim Variation
C50 6 c4f7 14 Jerome Gambit
C50 6 d2d3 14 Giuoco Pianissimo
C50 7 f7f5 31 , Lucchini Gambit
C50 8 f3g5f5f4 33 Dubois Variation
C50 7 g8f6b1c3 33 Italian Four Knights Variation
C50 9 d7d6c1g5 33 Canal Variation
C50 6 d2d4 14 Rosentreter Gambit
C50 6 e1h1g8f6c2c3 14 Classical Variation, Albin Gambit
C54 8 d2d3a7a5c2c3 35 Giuoco Pianissimo, with a5
C54 9 d7d6c2c3 52 
C54 11 a7a5 52 
C54 11 a7a6 52 
C54 12 a2a4 52 
C54 13 c5a7 52 
C54 13 e8h8 52 
C54 12 f1e1 52 
C54 13 c5a7 52 
C54 11 c5b6 52 
C54 11 e8h8 52 
C54 11 h7h6 52 , with h6
C54 12 b1d2 52 
C54 12 f1e1 52 
C54 9 e8h8c2c3d7d5 52 
C54 9 h7h6c2c3 52 
C50 8 d2d4 14 Deutz Gambit
C56 9 e5d4e4e5d7d5e5f6d5c4f1e1c8e6f6g7 14 Scotch Gambit, Max Lange Attack Accepted
C50 5 f8e7 14 Hungarian Defense
C44 6 d2d4e5d4 0 Scotch Game: Benima Defense
C50 8 c2c3g8f6e4e5f6e4 0 Italian Game: Hungarian Defense, Tartakower Variation
C55 5 g8f6 14 Two Knights Defense
C47 6 b1c3 0 Four Knights Game: Italian Variation
C55 7 f6e4c3e4d7d5 0 Italian Game: Two Knights Defense
C47 8 c4f7 0 Four Knights Game: Italian Variation, Noa Gambit
C55 6 d2d3 0 Italian Game: Two Knights Defense, Modern Bishop's Opening
C50 7 f8c5 14 Giuoco Pianissimo, Normal
C55 7 f8e7 14 Two Knights Defense, Modern Bishop's Opening
C55 7 h7h6e1h1d7d6 58 
C56 6 d2d4 35 Open Variation
C56 7 d7d6 14 Scotch Invitation Declined
C44 7 e5d4 0 Scotch Game: Scotch Gambit, Dubois Réti Defense
C56 8 e1h1 0 Italian Game: Scotch Gambit
C56 9 f6e4 27 , Double Gambit Accepted
C56 10 b1c3 29 Nakhmanson Gambit
C56 10 f1e1d7d5c4d5d8d5b1c3 29 Anderssen Attack
C56 15 d5a5c3e4c8e6c1d2a5d5d2g5 45 , Main Line
C56 9 f8c5e4e5d7d5e5f6d5c4f1e1c8e6f3g5d8d5b1c3d5f5c3e4c5f8 14 Two Knights Defense, Max Lange Attack, Rubinstein Variation
C56 20 g2g4f5g6c3e4c5b6f2f4e8a8 53 Berger Variation
C56 11 f6g4c2c3 53 Krause Variation
C56 8 e4e5d7d5c4b5f6e4 14 Scotch Gambit, Max Lange Attack
C56 12 f3d4f8c5d4c6c5f2e1f1d8h4 14 Two Knights Defense, Keidansky Variation
C44 9 f6g4 0 Scotch Game: Scotch Gambit, Kingside Variation
C56 8 f3g5 0 Italian Game: Two Knights Defense, Perreux Variation
C50 6 e1h1f8c5b1c3d7d6d2d3 14 Giuoco Pianissimo
C55 8 d2d4c5d4f3d4c6d4c1g5d7d6 14 Two Knights Defense
C54 14 f2f4d8e7f4e5d6e5b1c3 14 Giuoco Piano, Holzhausen Attack
C54 13 h7h6g5h4g7g5f2f4 28 Rosentreter Variation
C57 6 f3g5 14 Two Knights Defense, Knight Attack
C57 7 d7d5 48 , Normal Variation
C57 8 e4d5b7b5 35 Ulvestad Variation
C57 10 c4f1h7h6g5f7 53 , Kurkin Gambit
C58 9 c6a5 35 Polerio Defense
C58 10 c4b5 50 , Bishop Check Line
C58 11 c7c6d5c6b7c6b5e2 33 
C59 15 h7h6 33 , Polerio Defense, Suhle Defense
C59 16 g5f3e5e4f3e5d8c7 52 Göring Variation
C59 19 f8d6d2d4d8c7c1d2 35 Knorre Variation
C59 16 g5h3 35 Steinitz Variation
C58 14 d1f3 35 Polerio Defense, Bogoljubow Variation
C58 15 a8b8 35 Colman Variation
C58 15 c6b5 35 Blackburne Variation
C58 15 d8c7b5d3 35 Paoli Variation
C58 10 d2d3 36 olerio Defense, Kieseritzky Variation
C58 11 h7h6g5f3e5e4d1e2a5c4d3c4f8c5f3d2 52 Yankovich Variation
C58 17 f8e7 35 Maróczy Variation
C57 9 c6b4 35 Kloss Gambit
C57 9 c6d4 35 Fritz Variation
C57 10 c2c3b7b5c4f1f6d5g5e4 40 , Gruber Variation
C57 9 f6d5d2d4 35 Lolli Attack
C57 11 f8b4 35 Pincus Variation
C57 10 g5f7 35 Fried Liver Attack
C57 11 e8f7d1f3f7e6b1c3c6b4f3e4c7c6a2a3b4a6d2d4a6c7 36 egatello Attack, Leonhardt Variation
C57 7 f6e4 35 Ponziani-Steinitz Gambit
C57 7 f8c5 35 Traxler Counterattack
C57 8 c4f7 56 , Bishop Sacrifice Line
C57 9 e8e7d2d4 43 Variation, Trencianske-Teplice Gambit
C57 8 g5f7 43 Counterattack, Knight Sacrifice Line
C57 9 c5f2e1f2f6e4f2e3 59 ing March Line
C50 5 h7h6 14 Anti-Fried Liver Defense
C44 4 f1e2 0 King's Pawn Game: Tayler Opening
C44 5 g8f6d2d3d7d5b1d2 32 , Inverted Hanham
C44 6 d2d4 32 
C44 7 e5d4e4e5 32 , Basman Gambit
C44 4 f3e5 0 Irish Gambit
C44 5 c6e5d2d4 0 King's Pawn Game: Schulze-Müller Gambit
C44 4 g2g3 7 Knight Opening: Konstantinopolsky
C40 3 c7c6 7 Pawn Game: Gunderam Gambit
C40 3 d7d5 0 Elephant Gambit
C40 4 e4d5e5e4 15 : Paulsen Countergambit
C40 5 f8d6 17 Maróczy Gambit
C40 4 f3e5d5e4f1c4d8g5 17 Wasp Variation
C41 3 d7d6 0 Philidor Defense
C41 4 d2d4 16 
C41 5 b8d7 16 : Hanham Variation
C41 6 b1c3g8f6g2g4 18 Lion Variation, Shirov Gambit
C41 6 f1c4c7c6b1c3 18 Hanham Variation, Schlechter Variation
C41 8 c2c3 36 Delmar Variation
C41 8 e1h1 36 Krause Variation
C41 9 f8e7d4e5 36 Steiner Variation
C41 8 f3g5 24 , Kmoch Variation
C41 7 d7b6 24  Variation, Sharp Variation
C41 5 c8d7 18 Philidor Gambit
C41 5 c8g4d4e5b8d7 18 Albin-Blackburne Gambit
C41 5 e5d4 18 Exchange Variation
C41 6 c2c3 18 Bird Gambit
C41 6 d1d4c8d7 19 oden Variation
C41 6 f1c4 18 Morphy Gambit
C41 6 f3d4 18 Exchange Variation
C41 7 d6d5e4d5 18 Paulsen Attack
C41 7 g7g6 18 Larsen Variation
C41 7 g8f6 18 Exchange Variation
C41 8 b1c3f8e7f1e2e8h8e1h1c7c5d4f3b8c6c1g5c8e6f1e1 18 Berger Variation
C41 5 f7f5 18 Philidor Countergambit
C41 6 b1c3 40 , Zukertort Variation
C41 6 d4e5f5e4f3g5d6d5e5e6 42 del Rio Attack
C41 11 f8c5b1c3 42 Berger Variation
C41 6 f1c4e5d4f3g5g8h6g5h7 18 Lopez Countergambit, Jaenisch Variation
C41 5 g8f6 18 Nimzowitsch Variation
C41 6 b1c3b8d7 18 Lion Variation
C41 8 f1c4f8e7c4f7 32 , Bishop Sacrifice
C41 10 e1h1h7h6 34 Lion's Claw, with Bc4 and h6
C41 10 f3g5e8h8c4f7 18 Nimzowitsch, Larobok Variation
C41 13 f8f7g5e6 18 Lion Variation, Forcing Line
C41 8 f1e2f8e7e1h1c7c6 34 Lion's Claw, with Be2 and c6
C41 6 d4e5 18 Nimzowitsch Variation
C41 7 f6e4b1d2 39 , Sokolsky Variation
C41 8 d1d5 41 Rellstab Variation
C41 6 f1c4 41 Klein Variation
C41 6 f3g5 29 , Locock Variation
C41 4 f1c4 16 
C41 5 f7f5 16 : Lopez Countergambit
C41 5 f8e7 16 
C41 6 c2c3 16 : Steinitz Variation
C40 3 d8e7 0 Gunderam Defense
C40 4 f1c4f7f5 0 King's Pawn Game: Gunderam Defense, Gunderam Gambit
C40 3 d8f6 18 McConnell Defense
C40 4 f1c4f6g6e1h1 18 La Bourdonnais Gambit
C40 3 f7f5 0 Latvian Gambit
C40 4 b1c3 14 : Mlotkowski Variation
C40 4 b2b4 16 Senechaud Gambit
C40 4 c2c4 16 Diepstraten Countergambit
C40 4 d2d4 16 Mason Countergambit
C40 4 e4f5 14  Accepted
C40 4 f1c4 14 : Mayet Attack
C40 5 b7b5 28 , Strautins Gambit
C40 5 f5e4f3e5d7d5 30 Polerio-Svedenborg Variation
C40 7 d8g5d2d4g5g2 32 isoned Pawn Variation
C40 8 e5f7g5g2h1f1d7d5f7h8g8f6 16 Behting Variation
C40 7 g8f6 16 Corkscrew Countergambit
C40 5 g8f6 16 Mayet Attack, Morgado Defense
C40 4 f3e5b8c6 16 Fraser Defense
C40 5 d8e7 16 Greco Variation
C40 5 d8f6d2d4 14  Accepted: Main Line
C40 7 d7d6e5c4 25 Bilguer Variation
C40 9 f5e4c4e3 25 Nimzowitsch Attack
C40 10 d1h5g7g6h5e2 25 Bronstein Gambit
C40 10 f1e2 35 Attack
C40 6 e5c4 25 Foltys-Leonhardt Variation
C40 7 f5e4b1c3 25 Leonhardt Variation
C40 8 d2d3 25 Foltys Variation
C40 5 g8f6f1c4f5e4e5f7d8e7f7h8d7d5 14 : Corkscrew Gambit
C40 4 g2g4 16 Lobster Gambit
C40 3 f7f6 0 King's Pawn Game: Damiano Defense
C40 4 f3e5d8e7e5f3d7d5 33 , Damiano Gambit, Chigorin Gambit
C40 5 f6e5d1h5g7g6h5e5d8e7e5h8 49 
C40 3 f8c5 18 Busch-Gass Gambit
C40 4 f3e5b8c6 35 , Chiodini Gambit
C42 3 g8f6 0 Petrov's Defense
C42 4 b1c3 16 : Three Knights Game
C48 5 b8c6f1b5c6d4e1h1 0 Four Knights Game: Spanish Variation, Rubinstein Variation, Henneberger Variation
C48 8 f3e5d8e7f2f4 58 
C49 7 f8b4e1h1e8h8c3d5f6d5e4d5e5e4 38 Gunsberg Counterattack
C49 10 d2d3d7d6c1g5c8e6 38 Symmetrical Variation, Tarrasch Variation
C42 4 d1e2b8c6d2d4 0 Petrov's Defense: Moody Gambit
C43 4 d2d4 20 dern Attack
C43 5 d7d5 31 , Symmetrical Variation
C43 5 e5d4 31 
C43 6 e4e5f6e4d1d4 31 , Center Attack
C43 8 d1e2 33 Steinitz Variation
C43 9 e4c5f3d4b8c6 33 Bardeleben Variation
C43 8 f1b5 33 Tal Gambit
C43 5 f6e4f1d3 33 Center Variation
C43 7 b8c6 33 Murrey Variation
C43 7 d7d5f3e5f8d6e1h1e8h8c2c4d6e5 33 Trifunovic Variation
C42 4 f1c4 18 Italian Variation
C27 5 f6e4b1c3 0 Bishop's Opening: Boden-Kieseritzky Gambit
C27 7 d7d5 42 , Lichtenhein Defense
C42 4 f3e5 0 Petrov's Defense
C42 5 b8c6 16 : Stafford Gambit
C42 6 e5c6d7c6 33  Accepted
C42 8 b1c3f8c5 42 
C42 8 d2d3f8c5 42 
C42 5 d7d6 16 
C42 6 e5c4 16 : Paulsen Attack
C42 6 e5d3 18 Karklins-Martinovsky Variation
C42 6 e5f3 16 
C42 7 f6e4 16 
C42 8 b1c3 16 : Nimzowitsch Attack
C42 8 c2c4 18 Kaufmann Attack
C42 8 d1e2 18 Cozio Attack
C42 8 d2d3 18 French Attack
C42 8 d2d4 18 Classical Attack
C42 9 d6d5f1d3b8c6 34 , Mason-Showalter Variation
C42 12 e1h1f8e7c2c4 36 Jaenisch Variation
C42 15 c6b4c4d5 36 Chigorin Variation, Browne Attack
C42 16 d3e2 56 Main Line
C42 14 f1e1c8g4c2c3f7f5c3c4 36 Krause Variation
C42 11 f8d6 36 Marshall Variation
C42 12 e1h1e8h8c2c4c7c6 36 Staunton Variation
C42 16 f1e1c8g4 36 Marshall Variation, Chinese Gambit
C42 15 c8g4 36 Tarrasch Variation
C42 16 c4d5f7f5f1e1d6h2 36 Marshall Trap
C42 11 f8e7e1h1b8c6f1e1 36 Chigorin Variation
C42 15 c8g4c2c3f7f5b1d2 36 Berger Variation
C42 18 c3c4e7h4 36 Maróczy Variation
C42 13 e8h8 38 son Variation
C42 9 e4f6 36 Closed Variation
C42 8 f1d3 18 Millennium Attack
C42 6 e5f7 18 Cochrane Gambit
C42 7 e8f7d2d4 33 , Center Variation
C42 8 f1c4 35 Bishop Check Line
C42 5 f6e4 18 Damiano Variation
C42 6 d1e2d8e7 35 , Kholmov Gambit
C00 1 e7e6 0 French Defense
C00 2 b1c3 14 : Queen's Knight
C12 3 d7d5d2d4g8f6c1g5f8b4e4e5h7h6g5d2b4c3b2c3f6e4d1g4e8f8d2c1 16 McCutcheon Variation, Duras Variation
C00 4 f2f4 16 Pelikan Variation
C00 2 b2b3 16 Horwitz Attack
C00 3 d7d5c1b2 30 , Papa-Ticulat Gambit
C00 2 b2b4 16 Banzai-Leong Gambit
C00 3 f8b4e4e5 35 , Pinova Gambit
C00 2 c2c4 16 Steiner Variation
C00 3 d7d5c4d5e6d5d1b3 16 Orthoschnapp Gambit
C00 2 d1e2 16 Chigorin Variation
C00 2 d2d3 16 King's Indian Attack
C00 3 d7d5b1d2g8f6g1f3b8c6f1e2 16 Reversed Philidor Formation
A08 7 c7c5g2g3b8c6f1g2f8e7e1h1e8h8f1e1 0 King's Indian Attack: Sicilian Variation
C00 3 f7f5 0 French Defense: King's Indian Attack, Franco-Hiva Gambit
C00 2 d2d4 16 Normal Variation
C00 3 a7a6 16 St. George Defense
C00 4 c2c4 34 , Three Pawn Attack
C00 5 b7b5 36 Sanky-George Gambit
C00 6 c4b5a6b5 37 t. George Gambit
C00 4 g1f3b7b5f1d3c7c5c2c3c8b7e1h1g8f6 36 Traditional Line
C00 3 b7b5 16 Baeuerle Gambit
C00 3 c7c5 16 Franco-Sicilian Defense
A43 4 d4d5 0 Benoni Defense: French Benoni
C00 3 d7d5 0 French Defense
C10 4 b1c3 14 : Paulsen Variation
C11 5 a7a6g1f3g8f6e4e5f6d7 16 Steinitz Variation
C11 10 a2a3 34 
C14 10 c1g5 16 Classical Variation
C11 10 c3e2 16 Steinitz Variation
C10 5 b8c6 16 Hecht-Reefschläger Variation
C10 5 c7c5 16 Marshall Gambit
C10 5 d5e4 16 Rubinstein Variation
C10 6 c3e4b8d7 36 , Blackburne Defense
C10 8 g1f3g8f6e4f6d7f6f3e5 38 Capablanca Line
C10 7 c8d7g1f3d7c6 38 Fort Knox Variation
C10 7 d8d5 38 Maric Variation
C10 7 e6e5 38 Ellis Gambit
C15 5 f8b4 16 Winawer Variation
C15 6 a2a3b4c3b2c3d5e4f2f3 33 , Winckelmann-Reimer Gambit
C15 6 c1d2 35 Fingerslip Variation
C15 7 d5e4d1g4d8d4 55 , Kunin Double Gambit
C15 9 g8f6g4g7h8g8g7h6 57 Main Line
C15 7 g8e7c3b1 57 Schwarz's Line
C15 6 e4d5 35 Delayed Exchange Variation
C15 7 e6d5f1d3g8e7d1h5 35 Exchange Variation, Canal Attack
C16 6 e4e5 35 Advance Variation
C17 7 c7c5 52 
C17 8 a2a3 52 
C17 9 b4a5 35 Retreat Variation
C17 10 b2b4c5d4 52 , Armenian Line
C18 9 b4c3b2c3 35 Advance Variation
C19 11 b8c6g1f3d8a5c1d2g8e7 35 Positional Variation
C19 13 g8e7 55 
C18 11 d8a5 37 rtisch-Hook Variation
C18 11 d8c7 35 Classical Variation
C18 11 g8e7 35 Advance Variation
C19 12 a3a4b8c6g1f3 35 Positional Variation
C19 15 d8a5c1d2 55 
C19 17 c5c4 55 
C19 17 c8d7 55 
C19 16 d1d2 55 
C19 17 c8d7 55 
C18 12 d1g4c5d4g4g7 37 isoned Pawn Variation
C18 15 h8g8g7h7b8c6 58 
C18 13 d8c7 58 
C18 14 f1d3 58  Declined
C18 14 g4g7h8g8g7h7c5d4e1d1 58 , Paoli Variation
C18 18 g1e2 60 Main Line
C18 13 e8f8 35 Eingorn Variation
C18 13 e8h8 35 Warsaw Variation
C18 12 f1d3 35 Advance Variation, with Bd3
C19 13 b8c6g1f3 35 Positional Variation
C18 13 d8c7 35 Advance Variation, with Bd3
C19 12 g1f3 35 Positional Variation
C19 13 d8c7 55 
C19 14 h2h4 55 
C18 12 h2h4 35 Advance Variation, with h4
C18 13 d8c7 61 
C17 9 c5d4a3b4d4c3 35 Maróczy-Wallis Variation
C17 12 g1f3 35 Advance Variation
C17 8 c1d2 35 Bogoljubow Variation
C17 9 g8e7f2f4 55 , Icelandic Defense
C17 8 d1g4 35 Advance Variation, Moscow Variation
C16 7 d8d7 35 Petrosian Variation
C19 7 g8e7a2a3b4c3b2c3c7c5a3a4 35 Advance Variation, Smyslov Variation
C19 13 d8c7 71 
C15 6 f1d3c7c5e4d5d8d5c1d2 35 Kondratiyev Variation
C15 6 g1e2 35 Alekhine-Maróczy Gambit
C15 7 d5e4a2a3b4c3 43  Gambit Accepted
C15 10 e2c3b8c6 50 , Kan Variation
C15 9 b4e7c3e4g8f6e2g3e8h8f1e2b8c6 52 Alatortsev Variation
C15 7 g8f6c1g5 16 McCutcheon Variation, Wolf Gambit
C11 5 g8f6 16 Classical Variation
C11 6 c1e3 16 Henneberger Variation
C11 6 c1g5 16 Classical Variation
C11 7 d5e4 35 , Burn Variation
C13 8 c3e4f8e7 35 
C11 10 g5f6e7f6g1f3e8h8 35 , Burn Variation, Main Line
C11 11 g7f6 54 orozevich Line
C12 7 f8b4 16 McCutcheon Variation
C12 8 e4d5 36 , Exchange Variation
C12 9 d8d5g5f6g7f6d1d2d5a5 38 Bogoljubow Variation
C12 8 e4e5 38 Advance Variation
C12 9 h7h6e5f6 38 Chigorin Variation
C12 11 h6g5f6g7h8g8h2h4g5h4d1g4 38 Grigoriev Variation
C12 10 g5c1 38 Dr. Olland Variation
C12 10 g5d2b4c3 38 Lasker Variation
C12 12 b2c3f6e4d1g4g7g6 54 
C12 11 f6d7 38 Tartakower Variation
C12 10 g5e3 38 Janowski Variation
C12 10 g5h4 38 Bernstein Variation
C13 7 f8e7 16 Classical Variation, Normal Variation
C14 8 e4e5f6d7g5e7d8e7 35 
C14 12 c3b5 35 , Alapin Variation
C14 12 d1d2 37 Rubinstein Variation
C14 12 d1g4 37 Pollock Variation
C14 12 f1d3 37 Tarrasch Variation
C14 12 f2f4 37 Steinitz Variation
C14 13 e8h8g1f3c7c5d1d2b8c6e1a1c5c4 39 ahlberg Variation
C13 10 h2h4 16 Alekhine-Chatard Attack
C13 11 a7a6 39 , Maróczy Variation
C13 11 c7c5 41 Breyer Variation
C13 11 e7g5h4g5d8g5 41 Albin-Chatard Gambit
C13 11 e8h8 41 Spielmann Variation
C13 11 f7f6 41 Teichmann Variation
C13 9 f6e4 16 Classical Variation, Tartakower Variation
C13 9 f6g8 37 Vistaneckis Variation
C13 10 g5e3b7b6 37 Frankfurt Variation
C13 8 g5f6 37 Richter Attack
C13 9 e7f6e4e5f6e7d1g4 51 
C11 6 e4d5 37 Delayed Exchange Variation
C01 7 e6d5c1g5 16 Exchange Variation, Svenonius Variation
C11 6 e4e5 16 Classical Variation, Steinitz Variation
C11 7 f6d7c3e2 38 hirov-Anand Variation
C11 8 d1g4 16 Steinitz Variation, Gledhill Attack
C11 8 f2f4c7c5d4c5b8c6 34 
C11 12 a2a3f8c5d1g4e8h8g1f3f7f6 34 , Brodsky-Jones Variation
C11 11 f8c5d1g4 38 adford Attack Variation
C11 10 g1f3 34 
C11 11 b8c6c1e3 34 , Boleslavsky Variation
C11 6 f1d3 16 Classical Variation, Swiss Variation
C03 4 b1d2 16 Tarrasch Variation
C03 5 a7a6 34 , Modern System
C03 5 b8c6 36 Guimard Defense
C03 6 c2c3d5e4d2e4e6e5 51 , Thunderbunny Variation
C04 6 g1f3g8f6 53 Main Line
C07 5 c7c5 36 Open System
C07 6 c2c3 47 , Süchting Line
C07 6 e4d5d8d5 36 Chistyakov Defense
C07 8 g1f3c5d4f1c4d5d6e1h1g8f6d2b3b8c6b3d4c6d4f3d4a7a6 54 , Modern Line
C07 11 d5d8 36 Eliskases Variation
C08 7 e6d5 36 Open System
C09 8 g1f3b8c6 47 , Main Line
C09 10 f1b5f8d6d4c5d6c5e1h1g8e7c2c3 58 
C08 9 c5c4 49 Advance Line
C07 7 g8f6 49 Shaposhnikov Gambit
C07 6 g1f3 49 Euwe-Keres Line
C10 5 d5e4d2e4b8d7g1f3g8f6e4f6d7f6c2c3 16 Rubinstein Variation, Kasparov Attack
C03 5 f7f5 16 Tarrasch Variation, Haberditz Variation
C03 5 f8e7 36 Morozevich Variation
C05 5 g8f6 36 Closed Variation
C05 6 e4e5f6d7f1d3c7c5c2c3b7b6 36 Botvinnik Variation
C05 11 b8c6 36 Closed Variation
C06 12 g1e2c5d4c3d4 52 , Main Line
C06 15 d7b6 36 Leningrad Variation
C05 8 f2f4 36 Pawn Center Variation
C00 4 c1e3 16 Alapin Gambit
C00 4 c2c4 16 Diemer-Duhm Gambit
C00 5 d5e4 34  Accepted
C00 4 d1e2e6e5f2f4e5f4 16 Hoffmann Gambit
C01 4 e4d5 16 Exchange Variation
C01 5 e6d5b1c3 34 
C01 7 g8f6c1g5b8c6 34 , Bogoljubow Variation
C01 6 c2c4 36 Monte Carlo Variation
C01 6 g1f3 34 
C02 4 e4e5 16 Advance Variation
C02 5 c7c5 33 
C02 6 b2b4 33 , Frenkel Gambit
C02 6 c2c3 33 
C02 7 b8c6 33 
C02 8 c1e3 33 , Kupreichik Variation
C02 8 g1f3 35 Paulsen Attack
C02 9 c8d7 35 Euwe Variation
C02 9 d8b6a2a3 35 Main Line
C02 11 g8h6 35 Lputian Variation
C02 10 f1d3 35 Milner-Barry Gambit
C02 11 c5d4c3d4c8d7e1h1 54 , Main Line
C02 15 c6d4f3g5 56 Sørensen Variation
C02 12 e1h1 56 Hector Variation
C02 13 c8d7f1e1 72 
C02 7 d8b6g1f3c8d7 35 Wade Variation
C02 6 d1g4 35 Nimzowitsch Attack
C02 7 c5d4g1f3 47 Gambit
C02 6 d4c5 35 Steinitz Variation
C02 6 g1f3 35 Nimzowitsch System
C02 7 c5d4f1d3 35 Ruisdonk Gambit
C02 5 c8d7 35 Extended Bishop Swap
C00 4 f1d3 16 Schlechter Variation
C00 4 g1f3 16 Perseus Gambit
C00 5 d5e4f3e5 16 Carlson Gambit
C00 4 g1h3 16 Morphy Gambit
C00 3 f7f5 16 Franco-Hiva Gambit
C00 4 e4f5 34  Accepted
C00 3 g8f6 16 Mediterranean Defense
C00 2 e4e5 16 Steinitz Attack
C00 2 f1b5 16 Bird Invitation
C00 2 f2f4 16 La Bourdonnais Variation
C00 3 d7d5g1f3d5e4 40 , Reuter Gambit
C00 2 g1f3 16 Knight Variation
C00 3 d7d5b1c3 16 Two Knights Variation
C00 4 e4e5c7c5b2b4 16 Wing Gambit
C00 3 f7f5 16 Knight Variation, Franco-Hiva Gambit
C00 2 g2g3 16 Réti-Spielmann Attack
B00 1 f7f5 0 Duras Gambit
B00 1 f7f6 0 Barnes Defense
B00 2 d2d4b7b6c2c4c8b7 0 Owen Defense: Unicorn Variation
B00 3 e8f7 0 Fried Fox Defense
B00 1 g7g5 0 Borg Defense
B00 2 d2d4e7e5 12 : Zilbermints Gambit
B00 3 f8g7 14 Borg Gambit
B00 3 h7h6h2h4g5g4 14 Troon Gambit
B06 1 g7g6 0 Modern Defense
B06 2 b1c3f8g7f2f4c7c5g1f3d8a5 0 Pterodactyl Defense: Austrian, Grand Prix Pterodactyl
B06 2 d2d4d7d6b1c3c7c6 0 Rat Defense: Accelerated Gurgenidze
B06 3 f7f5 0 Modern Defense: Fianchetto Gambit
B06 3 f8g7 14 
B06 4 b1c3 14 : Standard Line
B06 5 b7b6 16 Mongredien Defense, with Nc3
B06 5 c7c5 18 dern Pterodactyl
B06 6 c1e3 0 Pterodactyl Defense: Eastern, Anhanguera
B06 6 d4c5d8a5 30 Rhamphorhynchus
B06 7 g7c3b2c3d8a5 30 Pteranodon
B06 6 d4d5g7c3b2c3d8a5 30 Benoni Pteranodon
B06 6 g1f3d8a5f1c4 21 Sicilian, Siroccopteryx
B06 8 f1e2d7d6 31 Quetzalcoatlus
B06 5 c7c6f1c4d7d6d1e2 0 Modern Defense: Anti-Modern
B06 6 f2f4d7d5e4e5h7h5 16 Gurgenidze Defense
B06 6 g1f3d7d6 16 Two Knights Variation, Suttles Variation
B06 5 d7d5 16 Lizard Defense, Mittenberger Gambit
B06 5 d7d6 16 Standard Defense
B06 6 f2f4 16 Pseudo-Austrian Attack
B06 6 g1f3 16 Two Knights Variation
B06 7 c7c6c1g5d8b6d1d2b6b2 37 , Suttles Variation, Tal Gambit
B06 4 c1d2 16 Westermann Gambit
B06 4 c2c4c7c5b1c3d7d6c1e3d8a5 0 Pterodactyl Defense: Central, Anhanguera
B06 8 d4c5d8a5 30 Quetzalcoatlus Gambit
B06 6 d4d5d7d6b1c3d8a5 30 Benoni Quetzalcoatlus
B06 6 g1f3d7d6f1e2d8a5 0 Modern Defense: Semi-Averbakh Variation, Pterodactyl Variation Declined
B06 5 d7d5e4d5c7c6d5c6g7d4 16 Dunworthy Variation
B06 4 f1c4 16 Bishop Attack
B06 5 b7b5 29 , Bücker Gambit
B06 4 f1d3 16 Wind Gambit
B06 4 f2f4 16 Three Pawns Attack
B06 5 c7c5c2c3d8a5 0 Pterodactyl Defense: Austrian, Pteranodon
B06 6 g1f3d8a5 31 Austriadactylus Western
B06 4 g1f3b7b6 0 Modern Defense: Mongredien Defense, with Nf3
B06 5 c7c5c1e3d8a5 0 Pterodactyl Defense: Western, Anhanguera
B07 5 d7d6c2c3 0 Modern Defense: Geller's System
B06 4 g2g3c7c5d4c5d8a5 0 Pterodactyl Defense: Fianchetto, Rhamphorhynchus
B06 6 g1f3d8a5 33 King Pterodactyl
B06 3 g8f6 0 Modern Defense: Norwegian Defense
B06 4 e4e5f6h5f1e2d7d6 33 , Norwegian Gambit
B06 3 g8h6b1c3f7f5c1h6f8h6e4f5e8h8 16 Masur Gambit
B06 2 f1c4f8g7d1f3e7e6d2d4g7d4 16 Bishop Attack, Monkey's Bum
B06 2 g1f3f8g7d2d4c7c5f1c4c5d4f3d4d8a5 0 Pterodactyl Defense: Western, Siroccopteryx
B02 1 g8f6 0 Alekhine Defense
B02 2 b1c3d7d5 16 : Scandinavian Variation
B02 4 d2d3d5e4c1g5 40 , Myers Gambit
B02 4 e4d5c7c6 42 Geschev Gambit
B02 4 e4e5f6d7e5e6 19 pielmann Gambit
B02 2 d2d3 18 Maróczy Variation
B02 2 e4e5f6d5 18 Normal Variation
B02 4 b1a3 18 Buckley Attack
B02 4 b1c3 18 Sämisch Attack
B02 4 b2b3 18 Welling Variation
B02 4 c2c4 18 Two Pawns Attack
B02 5 d5b6a2a4 34 , Tate Variation
B02 6 b2b3 18 Steiner Variation
B02 6 c4c5 18 Two Pawns Attack, Lasker Variation
B02 7 b6d5b1c3d5c3d2c3d7d6c1g5 18 Hunt Variation, Matsukevich Gambit
B02 8 f1c4e7e6b1c3 34 Lasker Simul Gambit
B02 11 d7d6 18 Two Pawns Attack, Mikenas Variation
B02 12 c3d5e6d5c4d5 18 Hunt Variation, Mikenas Gambit
B02 5 d5f4 18 The Squirrel
B03 4 d2d4 16 
B03 5 b7b5 16 : O'Sullivan Gambit
B03 5 d7d6 16 
B03 6 c2c4 16 
B03 7 d5b6c4c5 16 : Hunt Variation
B03 8 e5d6 18 Exchange Variation
B03 9 c7d6b1c3g7g6c1e3f8g7a1c1e8h8b2b3 36 , Voronezh Variation
B03 12 h2h3f8g7g1f3e8h8f1e2b8c6e1h1c8f5c1f4 38 Karpov Variation
B03 8 f2f4 18 Four Pawns Attack
B03 9 c8f5 35 , Trifunovic Variation
B03 9 d6e5f4e5b8c6c1e3 37 Main Line
B03 13 c8f5b1c3e7e6g1f3d8d7f1e2e8a8e1h1f8e7 37 Tartakower Variation
B03 12 g1f3c8g4e5e6f7e6c4c5 37 Ilyin-Zhenevsky Variation
B03 11 c8f5b1c3e7e6g1f3f8e7f1e2e8h8e1h1f7f6 37 Korchnoi Variation
B03 9 g7g5 37 Cambridge Gambit
B03 9 g7g6 37 Fianchetto Variation
B03 8 g1f3c8g4f1e2 18 Modern Variation, Alekhine Gambit
B03 6 f1c4 18 Balogh Variation
B04 6 g1f3 18 Modern Variation
B04 7 b8c6 34 , Larsen-Haakert Variation
B05 7 c8g4 36 Main Line
B05 8 c2c4 36 Alekhine Variation
B05 9 d5b6d4d5 36 Vitolins Attack
B05 8 f1e2c7c6 36 Flohr Variation
B05 8 h2h3 36 Panov Variation
B04 7 d5b6 36 Schmid Variation
B04 7 d6e5 36 Larsen Variation
B04 7 g7g6 36 Alburt Variation
B04 8 f1c4d5b6c4b3f8g7a2a4 36 Keres Variation
B02 4 f1c4d5b6c4b3c7c5d2d3 18 Kmoch Variation
B02 3 f6e4 18 Mokele Mbembe
B02 4 d2d4e7e6 31 , Vavra Defense
B02 5 f7f6 33 Modern Line
B02 3 f6g8 18 Brooklyn Variation
B02 4 d2d4f7f5 36 , Everglades Variation
B02 2 f1c4 18 Krejcik Variation
B02 3 f6e4c4f7 35 , Krejcik Gambit
B00 1 g8h6 0 Hippopotamus Defense
B00 2 d2d4g7g6c2c4f7f6 20 
B00 1 h7h5 0 Goldsmith Defense
B00 2 d2d4g8f6 17 : Picklepuss Defense
B00 1 h7h6 0 Carr Defense
B00 2 d2d4e7e5 12 : Zilbermints Gambit
A00 0 f2f3 0 Barnes Opening
A00 1 d7d5e2e4g7g6d2d4d5e4c2c3 14 : Gedult Gambit
A00 1 e7e5e1f2 16 Hammerschlag
C20 2 e2e4g8f6f1c4 16 Walkerling
A00 2 g2g4d8h4 16 Fool's Mate
A00 1 f7f5e2e4f5e4b1c3 16 Gedult Gambit
A02 0 f2f4 1 ird Opening
A02 1 b7b5 12 : Myers Defense
A03 1 d7d5 14 Dutch Variation
A03 2 b2b3g8f6c1b2d5d4g1f3c7c5e2e3 14 Thomas Gambit
A03 2 c2c4 14 Sturm Gambit
A03 2 e2e4 14 Williams Gambit
A03 3 d5e4b1c3g8f6d1e2 29 
A03 6 g1e2 22 -Zilbermints Gambit
A03 2 g1f3g8f6e2e3c7c5 14 Lasker Variation
A03 2 g2g4 14 Dutch Variation, Dudweiler Gambit
A02 1 e7e5 14 From's Gambit
A02 2 b1c3 27 , Bahr Gambit
A02 2 d2d4e5d4g1f3c7c5c2c3 14 Siegener Gambit
A02 2 f4e5b8c6 15 chlechter Gambit
A02 3 d7d6e5d6f8d6g1f3g7g5 14 From's Gambit, Lasker Variation
A02 7 g8h6d2d4 30 ipke Variation
A02 5 g8f6 30 angheld Gambit
A02 3 f7f6 14 Lasker Gambit
A02 3 g8e7 14 Platz Gambit
A02 1 f7f5d2d4d7d5 14 Double Duck Formation
A02 2 e2e4 14 Wagner-Zwitersch Gambit
A02 3 f5e4b1c3g8f6g2g4 14 Swiss Gambit
A02 1 g7g5 14 Hobbs Gambit
A02 1 g8f6c2c4 14 Mujannah
A02 2 g1f3g7g6b2b4 14 Batavo-Polish Attack
A02 1 g8h6 14 Horsefly Defense
A02 1 h7h6g1f3g7g5 16 bbs-Zilbermints Gambit
A04 0 g1f3 0 Zukertort Opening
A04 1 a7a5 17 : Ware Defense
A04 1 a7a6 19 St. George Defense
A04 1 b7b5 19 Polish Defense
A04 1 b7b6 19 Queenside Fianchetto Variation
A04 1 b8a6e2e4c7c5 10 Defense: Sicilian Knight Variation
A04 3 g8h6 10 Opening: Drunken Cavalry Variation
A04 1 b8c6 19 Black Mustang Defense
A04 1 c7c5 19 Sicilian Invitation
A04 2 c2c4g7g6d2d4f8g7e2e4d8a5 0 Modern Defense: Semi-Averbakh Variation, Pterodactyl Variation
A42 8 b1c3d7d6 0 Pterodactyl Defense
A04 7 d8b6 0 Modern Defense: Semi-Averbakh Variation, Polish Variation
A04 2 d2d4c5d4e2e3 0 Zukertort Opening: Speelsmet Gambit
A04 2 e2e3g7g6d2d4f8g7d4c5d8a5 0 Colle System: Rhamphorhynchus Variation
A04 1 c7c6 0 Zukertort Opening: Slav Invitation
A06 1 d7d5 17 
A06 2 a2a4 17 : The Potato
A06 2 b1c3 19 Reversed Mexican Defense
A06 2 b2b3 0 Nimzo-Larsen Attack: Classical Variation
A06 3 c7c5c2c4d5c4b1c3 0 Zukertort Opening: Regina-Nu Gambit
A06 4 e2e4 0 Nimzo-Larsen Attack: Norfolk Gambit
A06 3 g8f6c1b2c7c5e2e4 35 
A12 5 g7g6c2c4c7c6 0 Réti Opening: Anglo-Slav Variation, Bled Variation
A09 2 c2c4 13 
A09 3 b7b5 13 : Zilbermints Gambit
A12 3 c7c6b2b3 15 Anglo-Slav Variation, Bogoljubow Variation
A12 5 c8f5 57 
A12 6 c1b2 57 
A12 5 c8g4 57 
A14 4 g2g3g8f6f1g2e7e6b2b3f8e7c1b2 35 
A09 3 d5c4 15 Réti Accepted
A09 4 e2e3c8e6 21 Gambit, Keres Variation
A09 3 d5d4 15 Advance Variation
A09 4 b2b4c7c5 32 , Michel Gambit
A09 5 g7g5 34 Navara Gambit
A09 4 e2e3c7c5b2b4 15 Reversed Blumenfeld Gambit
A09 4 h1g1 15 Penguin Variation
A14 3 e7e6g2g3g8f6f1g2f8e7e1h1e8h8b2b3c7c6c1b2 15 Anglo-Slav Variation, Bogoljubow Variation, Stonewall Line
A06 2 d2d3 0 Zukertort Opening: Old Indian Attack
D02 2 d2d4c8g4 0 Queen's Pawn Game: Anti-Torre
D63 3 g8f6c2c4e7e6b1c3f8e7c1g5e8h8e2e3b8d7a1c1b7b6c4d5e6d5f1b5 8 Gambit Declined: Orthodox Defense, Capablanca Variation
D64 13 c7c6d1c2f6e4 43 Rubinstein Attack
A06 2 e2e3c7c5c2c4d5c4b2b3 0 Zukertort Opening: Pachman Gambit
D45 3 g8f6c2c4c7c6b1c3e7e6b2b3f8d6c1b2e8h8d2d4b8d7 0 Semi-Slav Defense: Normal Variation
E14 5 e7e6b1c3f8e7d2d4e8h8b2b3b7b6c4d5e6d5c1b2c8b7f1d3 0 Queen's Indian Defense, with e3
A07 2 g2g3 0 King's Indian Attack
A07 3 c7c5 20 : Sicilian Variation
A08 4 f1g2 40 
A08 5 b8c6 22 French Variation
A08 6 d2d4 0 Zukertort Opening: Reversed Grünfeld
A08 7 e7e6e1h1 37 
A08 7 g8f6 37 
A08 8 e1h1 37 
A08 5 g8f6e1h1e7e6d2d3 0 King's Indian Attack: Sicilian Variation
A07 3 c7c6f1g2c8g4e1h1b8d7 22 Keres Variation
A07 8 d2d4g8f6c2c4e7e6c4d5e6d5b1c3f8d6 37 
D02 5 g8f6e1h1c8g4d2d4e7e6 0 Queen's Pawn Game: Symmetrical Variation, Pseudo-Catalan
A07 3 c8g4 0 King's Indian Attack: Keres Variation
A07 4 f1g2b8d7 37 
A07 3 e7e5 22 Omega-Delta Gambit
A07 3 g7g6 22 Double Fianchetto
A07 4 f1g2f8g7e1h1e7e5d2d3g8e7 22 Pachman System
A14 3 g8f6f1g2e7e6e1h1f8e7c2c4e8h8b2b3c7c5 0 English Opening: Agincourt Defense, Neo-Catalan Declined
A14 12 e2e3 56 
A14 13 b8c6 56 
A14 13 d5d4 56 
A06 2 h1g1 0 Zukertort Opening: Ampel Variation
A04 1 d7d6 19 Pirc Invitation
A04 2 d2d4e7e5 19 Vos Gambit
A04 2 e2e4c8g4 19 Wade Defense
A04 1 e7e5 19 Ross Gambit
A04 2 f3e5b8c6e5c6d7c6 19 The Walrus
A04 1 e7e6 19 Queen's Gambit Invitation
A04 2 c2c4a7a6b1c3c7c5g2g3b7b5 19 Shabalov Gambit
A04 1 f7f5 19 Dutch Variation
A04 2 d2d3g8f6e2e4 19 Lisitsyn Gambit Deferred
A04 2 e2e4 34 
A04 1 f7f6 19 Arctic Defense
A04 2 e2e4g8h6d2d4h6f7 33 , Drunken Knight Variation
A04 1 g7g5 19 Herrstrom Gambit
A04 1 g7g6 19 Kingside Fianchetto
A04 2 d2d4f8g7e2e4d7d6c2c4c7c5d4c5d8a5 0 Modern Defense: Semi-Averbakh Variation, Pterodactyl Variation Accepted
A05 1 g8f6 0 Zukertort Opening
A05 2 a2a4g7g6b2b4 17 : Myers Polish Attack
A05 2 b1c3b8c6 17 
A05 2 b2b3 17 : Nimzo-Larsen Variation
A05 2 b2b4g7g6c1b2 0 Polish Opening: Zukertort System
A12 2 c2c4c7c6b2b3d7d5c1b2c8f5 0 Réti Opening: Anglo-Slav Variation, New York System
A12 8 d2d3 52 
A12 8 e2e3 52 
A05 2 e2e3 0 Zukertort Opening: Quiet System
A05 2 e2e4 19 Lemberger Gambit
A05 2 g2g3b7b5 0 King's Indian Attack: Spassky Variation
A05 3 d7d5 20 
A07 4 f1g2c7c6e1h1c8f5 20 , with Bf5
A07 8 d2d3e7e6b1d2 30 
A07 10 f3h4 30 
A07 9 h7h6 30 
A07 10 c2c4d5c4 30 
A11 11 e7e6 0 Réti Opening: Anglo-Slav Variation, with g3
A07 7 c8g4 0 King's Indian Attack: Yugoslav Variation
A07 5 e7e6 20 , with e6
A07 6 e1h1f8e7 29 
A05 3 g7g6 20 : Symmetrical Defense
A05 4 b2b3f8g7c1b2e8h8f1g2d7d6e1h1 0 Zukertort Opening: Double Fianchetto Attack
A05 4 b2b4 0 King's Indian Attack: Smyslov Variation
A05 4 f1g2f8g7e1h1e8h8d2d3d7d5 22 Wahls Defense
A04 1 g8h6d2d4g7g6 0 Zukertort Defense: Kingside Variation
A04 1 h7h6 10 Opening: Basman Defense
A00 0 g1h3 0 Amar Opening
A00 1 d7d5g2g3e7e5f2f4 12 : Paris Gambit
A00 5 c8h3f1h3e5f4e1h1f4g3h2g3 26 , Gent Gambit
A00 0 g2g3 0 Hungarian Opening
A00 1 b8c6b1c3d7d5d2d4e7e5d4e5d5d4c3e4f7f5 17 : Asten Gambit
A00 1 c7c5 19 Sicilian Invitation
A00 1 d7d5f1g2c7c5 19 Reversed Modern Defense
A00 3 c7c6 19 Slav Formation
A00 3 e7e5b2b4 19 Bücker Gambit
A00 4 c2c4d5c4b2b3 19 Winterberg Gambit
A00 3 e7e6 19 Catalan Formation
A07 2 g1f3g7g5 19 Wiedenhagen-Beta Gambit
A00 1 e7e5a2a3d7d5g1f3e5e4f3h4f8e7d2d3 19 Burk Gambit
A00 2 g1f3 19 Reversed Alekhine
A00 3 e5e4f3g1g8f6b2b4 28 Brooklyn Defense, Brooklyn Benko Gambit
A00 4 f3h4 28 Norwegian Defense
A00 2 g1h3d7d5f2f4c8h3f1h3e5f4e1h1 19 Paris Gambit
A00 1 f7f5 19 Dutch Defense
A00 2 e2e4f5e4d1h5g7g6 19 Pachman Gambit
A00 1 g7g5 19 Myers Defense
A00 1 g7g6 19 Symmetrical Variation
A00 1 g8f6 19 Indian Defense
A00 1 h7h5 0 Lasker Simul Special
A00 2 g1f3h5h4 0 Hungarian Opening: Van Kuijk Gambit
A00 0 g2g4 0 Grob Opening
A00 1 d7d5e2e4d5e4b1c3 12 : Zilbermints Gambit
A00 5 e7e5d2d3 32 , Zilbermints-Hartlaub Gambit
A00 5 h7h5 34 Schiller Defense
A00 2 f1g2 14 Grob Gambit
A00 3 c7c6 25  Declined
A00 4 c2c4d5c4b2b3 25 , Richter-Grob Gambit
A00 4 g4g5 14 Spike Attack
A00 3 c8g4c2c4 14 Grob Gambit, Fritz Gambit
A00 5 d5d4 14 Romford Countergambit
A00 6 g2b7b8d7b7a8d8a8 14 Grob Gambit, Fritz Gambit, Romford Countergambit
A00 3 e7e5d2d4e5d4c2c3 27 Keres Gambit
A00 3 h7h5g4h5 27 Basman Gambit
A00 2 h2h3e7e5f1g2c7c6 14 Keene Defense
A00 6 d2d4e5e4c2c4f8d6b1c3g8e7 27 , Main Line
A00 1 e7e5f1g2d7d5c2c4 14 Spike, Hurst Attack
A00 2 h2h3b8c6 14 London Defense
A00 1 f7f5 14 Alessi Gambit
A00 1 g7g5 14 Double Grob
A00 2 f2f4 25 , Coca-Cola Gambit
A00 0 h2h3 0 Clemenz Opening
A00 1 d7d5a2a3e7e5 1 reepy Crawly Formation: Classical Defense
A00 1 e7e5a2a3 0 Global Opening
A00 1 h7h5g2g4 0 Clemenz Opening: Spike Lee Gambit
A00 0 h2h4 0 Kádas Opening
A00 1 a7a5 14 : Koola-Koola Variation
A00 1 c7c5b2b4 17 ádas Gambit
A00 1 d7d5d2d4c7c5e2e4 16 Myers Variation
A00 4 g1f3c5d4c2c3 16 Kádas Gambit
A00 2 h1h3 16 Beginner's Trap
A00 1 e7e5d2d4e5d4c2c3 16 Kádas Gambit
A00 1 f7f5e2e4f5e4d2d3 16 Steinbok Gambit
A00 1 g7g5 17 chneider Gambit
)table"
