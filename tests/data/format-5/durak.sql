BEGIN TRANSACTION;
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',1,1.79873973520771384239e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"version":1,"at":1798739735.2077138},{"type":"SeatTaken","seat":1,"user":{"id":"bb4b1eff9fb2cad8292517a1","name":"Misha","bot_level":"STRONG"},"version":1,"at":1798739735.2077138},{"type":"GameStarted","game_id":"63ee2603a2b52c468d77eb7b","version":1,"at":1798739735.2077138}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',2,1.79873973541275048249e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":2,"at":1798739735.4127505}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',3,1.79873973641803765297e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10D","target":"9D"},"timed_out":false,"version":3,"at":1798739736.4180377},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"10D"}],"version":3,"at":1798739736.4180377}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',4,1.79873973741869235039e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":4,"at":1798739737.4186924}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',5,1.7987397374914638996e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TRANSFER","card":"AH"},"timed_out":false,"version":5,"at":1798739737.491464}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',6,1.7987397384918520451e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"AC"},"timed_out":false,"version":6,"at":1798739738.491852}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',7,1.79873973949337410925e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":7,"at":1798739739.493374},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"AC","defence":"AD"},{"attack":"AH","defence":null}],"version":7,"at":1798739739.493374}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',8,1.7987397395992045403e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":8,"at":1798739739.5992045}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',9,1.79873974060056471824e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":9,"at":1798739740.6005647}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',10,1.79873974071173667907e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":10,"at":1798739740.7117367}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',11,1.79873974171344971654e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AD","target":"KD"},"timed_out":false,"version":11,"at":1798739741.7134497},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"KC","defence":"AC"},{"attack":"KD","defence":"AD"}],"version":11,"at":1798739741.7134497},{"type":"GameEnded","game_id":"63ee2603a2b52c468d77eb7b","players":[{"seat":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"bb4b1eff9fb2cad8292517a1","name":"Misha","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":11,"at":1798739741.7134497}]}');
INSERT INTO "changes" VALUES('b268110325b4a4843f2389ab',12,1.79873974184531259536e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"reason":"MOVED","version":12,"at":1798739741.8453126}]}');
INSERT INTO "changes" VALUES('c71d87604171889116c05a65',1,1.79873974184531259536e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"version":1,"at":1798739741.8453126},{"type":"SeatTaken","seat":1,"user":{"id":"9b520347d5229bb478a02f10","name":"Zoya","bot_level":"STRONG"},"version":1,"at":1798739741.8453126},{"type":"GameStarted","game_id":"cb901c8f4355a3bc23ae58f7","version":1,"at":1798739741.8453126}]}');
INSERT INTO "changes" VALUES('c091bb4fff3f25ac00897c9a',1,1.79873974207370233534e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"version":1,"at":1798739742.0737023},{"type":"SeatTaken","seat":1,"user":{"id":"8f469933c6768a5961b4cdc0","name":"Misha","is_puppet":true},"version":1,"at":1798739742.0737023},{"type":"GameStarted","game_id":"d8aaa940bd42d3c10c7283a2","version":1,"at":1798739742.0737023}]}');
INSERT INTO "changes" VALUES('c091bb4fff3f25ac00897c9a',2,1.79873974235226464276e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":true,"version":2,"at":1798739742.3522646}]}');
INSERT INTO "changes" VALUES('c091bb4fff3f25ac00897c9a',3,1.7987397424342267513e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":3,"at":1798739742.4342268},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"6S","defence":null}],"version":3,"at":1798739742.4342268},{"type":"GameEnded","game_id":"d8aaa940bd42d3c10c7283a2","players":[{"seat":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8f469933c6768a5961b4cdc0","name":"Misha","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":3,"at":1798739742.4342268}]}');
INSERT INTO "changes" VALUES('c091bb4fff3f25ac00897c9a',4,1.7987397424831559658e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"reason":"MOVED","version":4,"at":1798739742.483156}]}');
INSERT INTO "changes" VALUES('faa6e85a240b6678b4e4e76d',1,1.7987397424831559658e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"version":1,"at":1798739742.483156},{"type":"SeatTaken","seat":1,"user":{"id":"fc54f00bc3954af985c2a294","name":"Oleg","is_puppet":true},"version":1,"at":1798739742.483156},{"type":"GameStarted","game_id":"839dacdf23846e6c770395dd","version":1,"at":1798739742.483156}]}');
INSERT INTO "changes" VALUES('faa6e85a240b6678b4e4e76d',2,1.79873974253052902223e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":false,"version":2,"at":1798739742.530529}]}');
INSERT INTO "changes" VALUES('2b9629a61a28beaeba462e04',1,1.79873974261797499657e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"3c966879a7221c9ca3824d16","name":"Host"},"version":1,"at":1798739742.617975}]}');
INSERT INTO "changes" VALUES('2b9629a61a28beaeba462e04',2,1.79873974272870612144e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"e2556a3418c87543a2785bb0","name":"Removed"},"version":2,"at":1798739742.7287061}]}');
INSERT INTO "changes" VALUES('2b9629a61a28beaeba462e04',3,1.79873974281847786899e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"e2556a3418c87543a2785bb0","name":"Removed"},"reason":"REMOVED","version":3,"at":1798739742.8184779}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',1,1.79873974341672849654e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"version":1,"at":1798739743.4167285}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',2,1.79873974348553013801e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"version":2,"at":1798739743.4855301},{"type":"GameStarted","game_id":"073fc778640852b0c2b2e096","version":2,"at":1798739743.4855301}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',3,1.79873974377319145205e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":3,"at":1798739743.7731915}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',4,1.79873974381369566922e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10H","target":"9H"},"timed_out":false,"version":4,"at":1798739743.8136957}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',5,1.79873974382321333885e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":5,"at":1798739743.8232133}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',6,1.79873974386576724053e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QC","target":"10C"},"timed_out":false,"version":6,"at":1798739743.8657672}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',7,1.79873974387367033958e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":7,"at":1798739743.8736703}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',8,1.79873974390966868399e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KH","target":"QH"},"timed_out":false,"version":8,"at":1798739743.9096687},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9H","defence":"10H"},{"attack":"10C","defence":"QC"},{"attack":"QH","defence":"KH"}],"version":8,"at":1798739743.9096687},{"type":"CardsDrawn","seat":1,"count":3,"version":8,"at":1798739743.9096687},{"type":"CardsDrawn","seat":0,"count":3,"version":8,"at":1798739743.9096687}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',9,1.79873974391435790054e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":9,"at":1798739743.914358}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',10,1.79873974392241477962e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"9C"},"timed_out":false,"version":10,"at":1798739743.9224148}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',11,1798739743.96558,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":11,"at":1798739743.96558}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',12,1.79873974397341585161e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"9S","target":"AD"},"timed_out":false,"version":12,"at":1798739743.9734159},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9C","defence":"AC"},{"attack":"AD","defence":"9S"}],"version":12,"at":1798739743.9734159},{"type":"CardsDrawn","seat":0,"count":2,"version":12,"at":1798739743.9734159},{"type":"CardsDrawn","seat":1,"count":2,"version":12,"at":1798739743.9734159}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',13,1.79873974398065829272e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":13,"at":1798739743.9806583}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',14,1.79873974401392579076e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QS","target":"JH"},"timed_out":false,"version":14,"at":1798739744.0139258},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"JH","defence":"QS"}],"version":14,"at":1798739744.0139258},{"type":"CardsDrawn","seat":1,"count":1,"version":14,"at":1798739744.0139258},{"type":"CardsDrawn","seat":0,"count":1,"version":14,"at":1798739744.0139258}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',15,1.79873974402302503586e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":15,"at":1798739744.023025}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',16,1.79873974403735423094e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KD","target":"9D"},"timed_out":false,"version":16,"at":1798739744.0373542}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',17,1.79873974407362651828e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":17,"at":1798739744.0736265}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',18,1.79873974408545613291e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AS","target":"KS"},"timed_out":false,"version":18,"at":1798739744.0854561},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"KD"},{"attack":"KS","defence":"AS"}],"version":18,"at":1798739744.0854561}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',19,1.79873974409014081949e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":19,"at":1798739744.0901408}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',20,1.79873974411764764791e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JS","target":"JC"},"timed_out":false,"version":20,"at":1798739744.1176476},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"JC","defence":"JS"}],"version":20,"at":1798739744.1176476}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',21,1798739744.12219,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":21,"at":1798739744.12219}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',22,1.79873974413927674291e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10S","target":"10D"},"timed_out":false,"version":22,"at":1798739744.1392767},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"10D","defence":"10S"}],"version":22,"at":1798739744.1392767}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',23,1798739744.14604,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":23,"at":1798739744.14604}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',24,1.79873974416552662855e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":24,"at":1798739744.1655266},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"KC","defence":null}],"version":24,"at":1798739744.1655266}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',25,1.79873974419342446328e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AH"},"timed_out":false,"version":25,"at":1798739744.1934245}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',26,1798739744.21758,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":26,"at":1798739744.21758},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"AH","defence":null}],"version":26,"at":1798739744.21758},{"type":"GameEnded","game_id":"073fc778640852b0c2b2e096","players":[{"seat":0,"user":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"5e460ecd2bafa490fffb96a679311d0114f5744bebed6d5cb1ef9d39dfcf735b","entropy":["",""],"seed":"daff67fe3a12e0bf9506e144e2988eff3524edcf6c41110fc042cff835098fa4"},"version":26,"at":1798739744.21758}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',27,1.79873974428470587735e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"reason":"LEFT","version":27,"at":1798739744.2847059}]}');
INSERT INTO "changes" VALUES('b916f91da8fef7e4870f376a',28,1.7987397442990937233e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"reason":"LEFT","version":28,"at":1798739744.2990937}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',1,1.79873974435440540315e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"version":1,"at":1798739744.3544054}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',2,1.79873974441139650344e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"version":2,"at":1798739744.4113965},{"type":"GameStarted","game_id":"59af61f56b1784fd2a3dc31c","version":2,"at":1798739744.4113965}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',3,1.79873974450698947903e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":3,"at":1798739744.5069895}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',4,1.79873974465957570077e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JC","target":"KH"},"timed_out":false,"version":4,"at":1798739744.6595757}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',5,1.79873974475924253459e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":5,"at":1798739744.7592425}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',6,1.79873974483569598202e+09,'{"format":5,"value":[{"type":"MessageSent","message":{"id":"255fd11fae3d846d6b111617-1","number":1,"author":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"text":"Привет","sent_at":1798739744.835696},"version":6,"at":1798739744.835696}]}');
INSERT INTO "changes" VALUES('255fd11fae3d846d6b111617',7,1.79873974501347565647e+09,'{"format":5,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"recipient":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"version":7,"at":1798739745.0134757}]}');
INSERT INTO "changes" VALUES('0fc119d74f902d31b6f72c16',1,1.79873974527038264269e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"75ebc67004b385df7858fa06","name":"Cat"},"version":1,"at":1798739745.2703826}]}');
INSERT INTO "changes" VALUES('0fc119d74f902d31b6f72c16',2,1.79873974535492801669e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"53b72b8dca6a5e1503b58ba0","name":"Misha","bot_level":"EASY"},"version":2,"at":1798739745.354928}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',1,1.79873974637753367426e+09,'{"format":5,"value":[]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',2,1.79873974643087053294e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"version":2,"at":1798739746.4308705}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',3,1.79873974648561906807e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"version":3,"at":1798739746.485619},{"type":"GameStarted","game_id":"1fa27904f578c9626e7bc35f","version":3,"at":1798739746.485619}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',4,1.79873974654484200478e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":4,"at":1798739746.544842}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',5,1.7987397465855956077e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":5,"at":1798739746.5855956},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"9C","defence":null}],"version":5,"at":1798739746.5855956},{"type":"CardsDrawn","seat":0,"count":1,"version":5,"at":1798739746.5855956}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',6,1.79873974659336972239e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":6,"at":1798739746.5933697}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',7,1.79873974663756799703e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"10D"},"timed_out":false,"version":7,"at":1798739746.637568}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',8,1.79873974664534568785e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":8,"at":1798739746.6453457}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',9,1.79873974668978404999e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"10S"},"timed_out":false,"version":9,"at":1798739746.689784}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',10,1.79873974669853377338e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":10,"at":1798739746.6985338}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',11,1.7987397467415349484e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":11,"at":1798739746.741535}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',12,1.79873974674899673466e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QC"},"timed_out":false,"version":12,"at":1798739746.7489967}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',13,1.79873974675811624523e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":13,"at":1798739746.7581162},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"10D","defence":"JD"},{"attack":"10S","defence":"QS"},{"attack":"JC","defence":null},{"attack":"QC","defence":null},{"attack":"QH","defence":null}],"version":13,"at":1798739746.7581162},{"type":"CardsDrawn","seat":0,"count":5,"version":13,"at":1798739746.7581162}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',14,1.79873974676201653487e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":14,"at":1798739746.7620165}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',15,1.79873974678973102573e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"JS"},"timed_out":false,"version":15,"at":1798739746.789731}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',16,1.7987397468094592094e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":16,"at":1798739746.8094592}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',17,1.79873974683771181105e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"JH"},"timed_out":false,"version":17,"at":1798739746.8377118},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"JS","defence":"QS"},{"attack":"JH","defence":"QH"}],"version":17,"at":1798739746.8377118},{"type":"CardsDrawn","seat":0,"count":2,"version":17,"at":1798739746.8377118}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',18,1.79873974684636640545e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":18,"at":1798739746.8463664}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',19,1.79873974685327601432e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10C","target":"9C"},"timed_out":false,"version":19,"at":1798739746.853276}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',20,1.79873974689352583884e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":20,"at":1798739746.8935258}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',21,1.79873974690130972861e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KD","target":"9D"},"timed_out":false,"version":21,"at":1798739746.9013097}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',22,1.79873974694160103796e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":22,"at":1798739746.941601}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',23,1.79873974694931530954e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KS","target":"9S"},"timed_out":false,"version":23,"at":1798739746.9493153}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',24,1.79873974698949193958e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":24,"at":1798739746.989492}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',25,1.79873974699727106089e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10H","target":"10D"},"timed_out":false,"version":25,"at":1798739746.997271}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',26,1.79873974704117536548e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":26,"at":1798739747.0411754}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',27,1.79873974705226325984e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AH","target":"10S"},"timed_out":false,"version":27,"at":1798739747.0522633}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',28,1.79873974708958578108e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":28,"at":1798739747.0895858}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',29,1.79873974710544085498e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":29,"at":1798739747.1054409},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"9C","defence":"10C"},{"attack":"9D","defence":"KD"},{"attack":"9S","defence":"KS"},{"attack":"10D","defence":"10H"},{"attack":"10S","defence":"AH"},{"attack":"AD","defence":null}],"version":29,"at":1798739747.1054409},{"type":"CardsDrawn","seat":1,"count":2,"version":29,"at":1798739747.1054409}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',30,1.79873974713757944104e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":30,"at":1798739747.1375794}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',31,1.7987397471573712826e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"JC"},"timed_out":false,"version":31,"at":1798739747.1573713}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',32,1.79873974719362783427e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JD"},"timed_out":false,"version":32,"at":1798739747.1936278}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',33,1.79873974720128273962e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KD","target":"JD"},"timed_out":false,"version":33,"at":1798739747.2012827}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',34,1.7987397472417852879e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":34,"at":1798739747.2417853}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',35,1.7987397472497270107e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AH","target":"KH"},"timed_out":false,"version":35,"at":1798739747.249727}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',36,1.79873974729748916626e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":36,"at":1798739747.2974892}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',37,1.79873974730231571197e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10H","target":"AC"},"timed_out":false,"version":37,"at":1798739747.3023157},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"JC","defence":"KC"},{"attack":"JD","defence":"KD"},{"attack":"KH","defence":"AH"},{"attack":"AC","defence":"10H"}],"version":37,"at":1798739747.3023157},{"type":"CardsDrawn","seat":1,"count":2,"version":37,"at":1798739747.3023157}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',38,1.79873974731011748318e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":38,"at":1798739747.3101175}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',39,1.79873974734563040738e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QC","target":"9C"},"timed_out":false,"version":39,"at":1798739747.3456304}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',40,1.7987397473654646873e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":40,"at":1798739747.3654647}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',41,1.79873974738968682289e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QD","target":"9D"},"timed_out":false,"version":41,"at":1798739747.3896868}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',42,1798739747.41777,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":42,"at":1798739747.41777}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',43,1.79873974743434357644e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AS","target":"9S"},"timed_out":false,"version":43,"at":1798739747.4343436}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',44,1.79873974746551799777e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":44,"at":1798739747.465518}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',45,1.79873974749064970014e+09,'{"format":5,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"9H","target":"AD"},"timed_out":false,"version":45,"at":1798739747.4906497},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9C","defence":"QC"},{"attack":"9D","defence":"QD"},{"attack":"9S","defence":"AS"},{"attack":"AD","defence":"9H"}],"version":45,"at":1798739747.4906497},{"type":"GameEnded","game_id":"1fa27904f578c9626e7bc35f","players":[{"seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"39f8ff92dec472bb5700a9bef73bd3c67a8239007cb93ea0fbd1c52adc6fc571","entropy":["",""],"seed":"d0b14c89f384d83313fe74842f9eacd57eb0674d1832816b18de457cd474c3ee"},"version":45,"at":1798739747.4906497}]}');
INSERT INTO "changes" VALUES('0889bfc294a5d259ab5eb7c5',1,1.79873974805681300162e+09,'{"format":5,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"version":1,"at":1798739748.056813},{"type":"SeatTaken","seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"version":1,"at":1798739748.056813},{"type":"GameStarted","game_id":"3004b7ab74e9bd546a7741bf","version":1,"at":1798739748.056813}]}');
INSERT INTO "changes" VALUES('14a5af2c0bd8586e0f532bd9',46,1.79873974805681300162e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"reason":"MOVED","version":46,"at":1798739748.056813},{"type":"SeatLeft","seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"reason":"MOVED","version":46,"at":1798739748.056813}]}');
INSERT INTO "changes" VALUES('0889bfc294a5d259ab5eb7c5',2,1.79873974823936152458e+09,'{"format":5,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"reason":"LEFT","version":2,"at":1798739748.2393615},{"type":"GameEnded","game_id":"3004b7ab74e9bd546a7741bf","players":[{"seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"card_count":6,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true},"card_count":0,"is_awaited":false,"has_passed":false,"place":2,"outcome":"LEFT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"043ba4715218bf3d53185819d440a399a6644615a4478738cb0d84ad9081f529","entropy":["",""],"seed":"0df9a05294aff70765ffe980a516ec8ea444ee5834beb3ef85b57db958a13ed4"},"version":2,"at":1798739748.2393615}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0005');
CREATE TABLE entrants (
	tournament_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR, 
	points INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	is_paused BOOLEAN NOT NULL, 
	is_playing BOOLEAN NOT NULL, 
	joined_at FLOAT NOT NULL, 
	played_at FLOAT NOT NULL, 
	left_at FLOAT NOT NULL, 
	PRIMARY KEY (tournament_id, user_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('732c40a6b6dc891049d9db89','2b03c9f53b846cde35afa2f1','0889bfc294a5d259ab5eb7c5',50,1,0,0,1.79873974759285950664e+09,1.79873974823936152458e+09,0.0);
INSERT INTO "entrants" VALUES('732c40a6b6dc891049d9db89','8fb9b43a454e61de4d36c3bb','0889bfc294a5d259ab5eb7c5',0,1,1,0,1.79873974765968871114e+09,0.0,1.79873974823936152458e+09);
INSERT INTO "entrants" VALUES('4ba24c7ad439eecc4778e8a6','2b03c9f53b846cde35afa2f1',NULL,0,0,0,0,1.79873974834092593194e+09,0.0,0.0);
CREATE TABLE game_labels (
	game_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	external_ref VARCHAR, 
	league VARCHAR, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_labels" VALUES('1fa27904f578c9626e7bc35f',1.79873974749064970014e+09,'final','weekly');
INSERT INTO "game_labels" VALUES('3004b7ab74e9bd546a7741bf',1.79873974823936152458e+09,NULL,'weekly');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_players" VALUES('3a89980db4f543f98b3c845e',1798739744.21758,'073fc778640852b0c2b2e096',1,1);
INSERT INTO "game_players" VALUES('e1dd1917108355238c728ce6',1798739744.21758,'073fc778640852b0c2b2e096',1,1);
INSERT INTO "game_players" VALUES('2b03c9f53b846cde35afa2f1',1.79873974749064970014e+09,'1fa27904f578c9626e7bc35f',0,0);
INSERT INTO "game_players" VALUES('8fb9b43a454e61de4d36c3bb',1.79873974749064970014e+09,'1fa27904f578c9626e7bc35f',0,0);
INSERT INTO "game_players" VALUES('2b03c9f53b846cde35afa2f1',1.79873974823936152458e+09,'3004b7ab74e9bd546a7741bf',1,0);
INSERT INTO "game_players" VALUES('8fb9b43a454e61de4d36c3bb',1.79873974823936152458e+09,'3004b7ab74e9bd546a7741bf',1,0);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, unrecorded_at FLOAT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('63ee2603a2b52c468d77eb7b','{"format":5,"value":{"id":"63ee2603a2b52c468d77eb7b","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","players":[{"seat":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"bb4b1eff9fb2cad8292517a1","name":"Misha","bot_level":"STRONG"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798739741.7134497,"is_rated":false,"steps":[[1,1798739735.2077138,null,null,null,false],[2,1798739735.4127505,0,{"kind":"ATTACK","card":"9D"},null,false],[3,1798739736.4180377,1,{"kind":"DEFEND","card":"10D","target":"9D"},null,false],[4,1798739737.4186924,1,{"kind":"ATTACK","card":"AC"},null,false],[5,1798739737.491464,0,{"kind":"TRANSFER","card":"AH"},null,false],[6,1798739738.491852,1,{"kind":"DEFEND","card":"AD","target":"AC"},null,false],[7,1798739739.493374,1,{"kind":"TAKE"},null,false],[8,1798739739.5992045,0,{"kind":"ATTACK","card":"KC"},null,false],[9,1798739740.6005647,1,{"kind":"DEFEND","card":"AC","target":"KC"},null,false],[10,1798739740.7117367,0,{"kind":"ATTACK","card":"KD"},null,false],[11,1798739741.7134497,1,{"kind":"DEFEND","card":"AD","target":"KD"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}}}}',1.79873974171344971654e+09);
INSERT INTO "games" VALUES('d8aaa940bd42d3c10c7283a2','{"format":5,"value":{"id":"d8aaa940bd42d3c10c7283a2","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","players":[{"seat":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8f469933c6768a5961b4cdc0","name":"Misha","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798739742.4342268,"is_rated":false,"steps":[[1,1798739742.0737023,null,null,null,false],[2,1798739742.3522646,null,null,null,false],[3,1798739742.4342268,1,{"kind":"TAKE"},null,false]],"last_durak":null,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true}}}',1.7987397424342267513e+09);
INSERT INTO "games" VALUES('073fc778640852b0c2b2e096','{"format":5,"value":{"id":"073fc778640852b0c2b2e096","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"JS","players":[{"seat":0,"user":{"id":"e1dd1917108355238c728ce6","name":""},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"3a89980db4f543f98b3c845e","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"5e460ecd2bafa490fffb96a679311d0114f5744bebed6d5cb1ef9d39dfcf735b","entropy":["",""],"seed":"daff67fe3a12e0bf9506e144e2988eff3524edcf6c41110fc042cff835098fa4"},"ended_at":1798739744.21758,"is_rated":true,"steps":[[2,1798739743.4855301,null,null,null,false],[3,1798739743.7731915,1,{"kind":"ATTACK","card":"9H"},null,false],[4,1798739743.8136957,0,{"kind":"DEFEND","card":"10H","target":"9H"},null,false],[5,1798739743.8232133,1,{"kind":"ATTACK","card":"10C"},null,false],[6,1798739743.8657672,0,{"kind":"DEFEND","card":"QC","target":"10C"},null,false],[7,1798739743.8736703,1,{"kind":"ATTACK","card":"QH"},null,false],[8,1798739743.9096687,0,{"kind":"DEFEND","card":"KH","target":"QH"},null,false],[9,1798739743.914358,0,{"kind":"ATTACK","card":"9C"},null,false],[10,1798739743.9224148,1,{"kind":"DEFEND","card":"AC","target":"9C"},null,false],[11,1798739743.96558,0,{"kind":"ATTACK","card":"AD"},null,false],[12,1798739743.9734159,1,{"kind":"DEFEND","card":"9S","target":"AD"},null,false],[13,1798739743.9806583,1,{"kind":"ATTACK","card":"JH"},null,false],[14,1798739744.0139258,0,{"kind":"DEFEND","card":"QS","target":"JH"},null,false],[15,1798739744.023025,0,{"kind":"ATTACK","card":"9D"},null,false],[16,1798739744.0373542,1,{"kind":"DEFEND","card":"KD","target":"9D"},null,false],[17,1798739744.0736265,0,{"kind":"ATTACK","card":"KS"},null,false],[18,1798739744.0854561,1,{"kind":"DEFEND","card":"AS","target":"KS"},null,false],[19,1798739744.0901408,1,{"kind":"ATTACK","card":"JC"},null,false],[20,1798739744.1176476,0,{"kind":"DEFEND","card":"JS","target":"JC"},null,false],[21,1798739744.12219,0,{"kind":"ATTACK","card":"10D"},null,false],[22,1798739744.1392767,1,{"kind":"DEFEND","card":"10S","target":"10D"},null,false],[23,1798739744.14604,1,{"kind":"ATTACK","card":"KC"},null,false],[24,1798739744.1655266,0,{"kind":"TAKE"},null,false],[25,1798739744.1934245,1,{"kind":"ATTACK","card":"AH"},null,false],[26,1798739744.21758,0,{"kind":"TAKE"},null,false]],"last_durak":null,"origin":null}}',NULL);
INSERT INTO "games" VALUES('1fa27904f578c9626e7bc35f','{"format":5,"value":{"id":"1fa27904f578c9626e7bc35f","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9H","players":[{"seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":""},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"39f8ff92dec472bb5700a9bef73bd3c67a8239007cb93ea0fbd1c52adc6fc571","entropy":["",""],"seed":"d0b14c89f384d83313fe74842f9eacd57eb0674d1832816b18de457cd474c3ee"},"ended_at":1798739747.4906497,"is_rated":false,"steps":[[3,1798739746.485619,null,null,null,false],[4,1798739746.544842,0,{"kind":"ATTACK","card":"9C"},null,false],[5,1798739746.5855956,1,{"kind":"TAKE"},null,false],[6,1798739746.5933697,0,{"kind":"ATTACK","card":"10D"},null,false],[7,1798739746.637568,1,{"kind":"DEFEND","card":"JD","target":"10D"},null,false],[8,1798739746.6453457,0,{"kind":"ATTACK","card":"10S"},null,false],[9,1798739746.689784,1,{"kind":"DEFEND","card":"QS","target":"10S"},null,false],[10,1798739746.6985338,0,{"kind":"ATTACK","card":"JC"},null,false],[11,1798739746.741535,1,{"kind":"TAKE"},null,false],[12,1798739746.7489967,0,{"kind":"ATTACK","card":"QC"},null,false],[13,1798739746.7581162,0,{"kind":"ATTACK","card":"QH"},null,false],[14,1798739746.7620165,0,{"kind":"ATTACK","card":"JS"},null,false],[15,1798739746.789731,1,{"kind":"DEFEND","card":"QS","target":"JS"},null,false],[16,1798739746.8094592,0,{"kind":"ATTACK","card":"JH"},null,false],[17,1798739746.8377118,1,{"kind":"DEFEND","card":"QH","target":"JH"},null,false],[18,1798739746.8463664,1,{"kind":"ATTACK","card":"9C"},null,false],[19,1798739746.853276,0,{"kind":"DEFEND","card":"10C","target":"9C"},null,false],[20,1798739746.8935258,1,{"kind":"ATTACK","card":"9D"},null,false],[21,1798739746.9013097,0,{"kind":"DEFEND","card":"KD","target":"9D"},null,false],[22,1798739746.941601,1,{"kind":"ATTACK","card":"9S"},null,false],[23,1798739746.9493153,0,{"kind":"DEFEND","card":"KS","target":"9S"},null,false],[24,1798739746.989492,1,{"kind":"ATTACK","card":"10D"},null,false],[25,1798739746.997271,0,{"kind":"DEFEND","card":"10H","target":"10D"},null,false],[26,1798739747.0411754,1,{"kind":"ATTACK","card":"10S"},null,false],[27,1798739747.0522633,0,{"kind":"DEFEND","card":"AH","target":"10S"},null,false],[28,1798739747.0895858,1,{"kind":"ATTACK","card":"AD"},null,false],[29,1798739747.1054409,0,{"kind":"TAKE"},null,false],[30,1798739747.1375794,1,{"kind":"ATTACK","card":"JC"},null,false],[31,1798739747.1573713,0,{"kind":"DEFEND","card":"KC","target":"JC"},null,false],[32,1798739747.1936278,1,{"kind":"ATTACK","card":"JD"},null,false],[33,1798739747.2012827,0,{"kind":"DEFEND","card":"KD","target":"JD"},null,false],[34,1798739747.2417853,1,{"kind":"ATTACK","card":"KH"},null,false],[35,1798739747.249727,0,{"kind":"DEFEND","card":"AH","target":"KH"},null,false],[36,1798739747.2974892,1,{"kind":"ATTACK","card":"AC"},null,false],[37,1798739747.3023157,0,{"kind":"DEFEND","card":"10H","target":"AC"},null,false],[38,1798739747.3101175,0,{"kind":"ATTACK","card":"9C"},null,false],[39,1798739747.3456304,1,{"kind":"DEFEND","card":"QC","target":"9C"},null,false],[40,1798739747.3654647,0,{"kind":"ATTACK","card":"9D"},null,false],[41,1798739747.3896868,1,{"kind":"DEFEND","card":"QD","target":"9D"},null,false],[42,1798739747.41777,0,{"kind":"ATTACK","card":"9S"},null,false],[43,1798739747.4343436,1,{"kind":"DEFEND","card":"AS","target":"9S"},null,false],[44,1798739747.465518,0,{"kind":"ATTACK","card":"AD"},null,false],[45,1798739747.4906497,1,{"kind":"DEFEND","card":"9H","target":"AD"},null,false]],"last_durak":null,"origin":null}}',NULL);
INSERT INTO "games" VALUES('3004b7ab74e9bd546a7741bf','{"format":5,"value":{"id":"3004b7ab74e9bd546a7741bf","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9S","players":[{"seat":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":""},"card_count":6,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"8fb9b43a454e61de4d36c3bb","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":2,"outcome":"LEFT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"043ba4715218bf3d53185819d440a399a6644615a4478738cb0d84ad9081f529","entropy":["",""],"seed":"0df9a05294aff70765ffe980a516ec8ea444ee5834beb3ef85b57db958a13ed4"},"ended_at":1798739748.2393615,"is_rated":false,"steps":[[1,1798739748.056813,null,null,null,false],[2,1798739748.2393615,1,null,"LEFT",false]],"last_durak":null,"origin":null}}',NULL);
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798739748.284,0.0,0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('3a89980db4f543f98b3c845e','greeting',1.79873974483569598202e+09,'message 255fd11fae3d846d6b111617','255fd11fae3d846d6b111617',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, is_familiar BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "invitations" VALUES('14a5af2c0bd8586e0f532bd9','2b03c9f53b846cde35afa2f1',0,NULL,1.79873974637753367426e+09,1.79882614637238574025e+09,1);
INSERT INTO "invitations" VALUES('14a5af2c0bd8586e0f532bd9','8fb9b43a454e61de4d36c3bb',0,NULL,1.79873974637753367426e+09,1.79882614637238574025e+09,1);
CREATE TABLE league_points (
	game_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "league_points" VALUES('1fa27904f578c9626e7bc35f','2b03c9f53b846cde35afa2f1',0);
INSERT INTO "league_points" VALUES('1fa27904f578c9626e7bc35f','8fb9b43a454e61de4d36c3bb',100);
INSERT INTO "league_points" VALUES('3004b7ab74e9bd546a7741bf','2b03c9f53b846cde35afa2f1',50);
INSERT INTO "league_points" VALUES('3004b7ab74e9bd546a7741bf','8fb9b43a454e61de4d36c3bb',0);
CREATE TABLE link_codes (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, is_for_bots BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('255fd11fae3d846d6b111617','CLASSIC',24,1,1.79873974435440540315e+09,'{"format":5,"value":{"id":"255fd11fae3d846d6b111617","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"seated":[{"id":"e1dd1917108355238c728ce6","name":"Ann"},{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"11d5e058668b887cee5d0b772929ef21a4a087edf41d828e698967ee353cc4d3","created_at":1798739744.3544054,"is_deserted":false,"removed_ids":[],"invitation":null,"is_for_bots":false,"has_host":true}}',0,'NORMAL',2,0,0,0);
INSERT INTO "lobby" VALUES('0fc119d74f902d31b6f72c16','CLASSIC',36,0,1.79873974527038264269e+09,'{"format":5,"value":{"id":"0fc119d74f902d31b6f72c16","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"75ebc67004b385df7858fa06","name":"Cat"},"seated":[{"id":"75ebc67004b385df7858fa06","name":"Cat"},{"id":"53b72b8dca6a5e1503b58ba0","name":"Misha","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"3a772476dd55ff62ed892e4dca236961e780796025d658fd564694ab5e04d452","created_at":1798739745.2703826,"is_deserted":false,"removed_ids":[],"invitation":null,"is_for_bots":false,"has_host":true}}',0,'NORMAL',4,0,0,0);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, changes BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0,4);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0,4);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0,2);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1,3);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE lost_seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "lost_seats" VALUES('e2556a3418c87543a2785bb0','2b9629a61a28beaeba462e04','REMOVED',1.79873974281847786899e+09);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('255fd11fae3d846d6b111617',1,'3a89980db4f543f98b3c845e',1.79873974483569598202e+09,'Привет',1);
CREATE TABLE moderation_actions (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	action VARCHAR NOT NULL, 
	target_id VARCHAR NOT NULL, 
	reason VARCHAR, moderator_id VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "moderation_actions" VALUES('b837c75578bd7b0d6e28b5eb',1.79873974610482263562e+09,'promote','479881f351fa28489d822e4b',NULL,NULL);
INSERT INTO "moderation_actions" VALUES('6319a1a1cd60c90f786581f2',1.79873974616794610019e+09,'mute','91995a8fade60237aa6028c1','Rude','479881f351fa28489d822e4b');
INSERT INTO "moderation_actions" VALUES('2b5d052290006cd4e7eef426',1.79873974818851685526e+09,'cancel-tournament','732c40a6b6dc891049d9db89',NULL,'479881f351fa28489d822e4b');
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	at FLOAT NOT NULL, 
	notice VARCHAR NOT NULL, 
	for_site BOOLEAN NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, handled VARCHAR DEFAULT '' NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
INSERT INTO "outbox" VALUES('19dc3a5b2f73ee77f7b01e9d',1,1798739743.494,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["e1dd1917108355238c728ce6","3a89980db4f543f98b3c845e"],"table_id":"b916f91da8fef7e4870f376a","game_id":"073fc778640852b0c2b2e096","report_id":null,"external_ref":null,"tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7421ac95f0276c',2,1798739744.222,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["e1dd1917108355238c728ce6","3a89980db4f543f98b3c845e"],"table_id":"b916f91da8fef7e4870f376a","game_id":"073fc778640852b0c2b2e096","report_id":null,"external_ref":null,"tournament_id":null,"results":[{"seat":0,"user_id":"e1dd1917108355238c728ce6","place":2,"outcome":"DURAK","points":0,"rating_change":-73.3},{"seat":1,"user_id":"3a89980db4f543f98b3c845e","place":1,"outcome":"OUT","points":100,"rating_change":137.5}]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f75927bdb94b100',3,1798739744.412,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["e1dd1917108355238c728ce6","3a89980db4f543f98b3c845e"],"table_id":"255fd11fae3d846d6b111617","game_id":"59af61f56b1784fd2a3dc31c","report_id":null,"external_ref":null,"tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f76369e1c8fa92e',4,1798739746.107,'{"format":5,"value":{"type":"AccountChanged","user_id":"479881f351fa28489d822e4b"}}',0,1.79873975004793357854e+09,2,'',1.79873974804793357847e+09);
INSERT INTO "outbox" VALUES('19dc3a5b2f777ea19410557e',5,1798739746.168,'{"format":5,"value":{"type":"AccountChanged","user_id":"91995a8fade60237aa6028c1"}}',0,1.79873975004795742032e+09,2,'',1.79873974804795742033e+09);
INSERT INTO "outbox" VALUES('19dc3a5b2f7889ec51a17910',6,1798739746.378,'{"format":5,"value":{"type":"SiteNotice","kind":"invited","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":"14a5af2c0bd8586e0f532bd9","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f79aa6715de90c5',7,1798739746.432,'{"format":5,"value":{"type":"SiteNotice","kind":"invitation_accepted","user_ids":["8fb9b43a454e61de4d36c3bb"],"table_id":"14a5af2c0bd8586e0f532bd9","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7ac42eb47c8dcc',8,1798739746.486,'{"format":5,"value":{"type":"SiteNotice","kind":"invitation_accepted","user_ids":[],"table_id":"14a5af2c0bd8586e0f532bd9","game_id":null,"report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7bba2dc5676093',9,1798739746.486,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":"14a5af2c0bd8586e0f532bd9","game_id":"1fa27904f578c9626e7bc35f","report_id":null,"external_ref":"final","tournament_id":null,"results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7cb08149d66b19',10,1798739747.493,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":"14a5af2c0bd8586e0f532bd9","game_id":"1fa27904f578c9626e7bc35f","report_id":null,"external_ref":"final","tournament_id":null,"results":[{"seat":0,"user_id":"2b03c9f53b846cde35afa2f1","place":2,"outcome":"DURAK","points":0,"rating_change":null},{"seat":1,"user_id":"8fb9b43a454e61de4d36c3bb","place":1,"outcome":"OUT","points":100,"rating_change":null}]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7ddcec0fbbe515',11,1798739747.542,'{"format":5,"value":{"type":"SiteNotice","kind":"tournament_started","user_ids":[],"table_id":null,"game_id":null,"report_id":null,"external_ref":null,"tournament_id":"732c40a6b6dc891049d9db89","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7ee37d3fc858b5',12,1798739748.061,'{"format":5,"value":{"type":"SiteNotice","kind":"game_started","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":"0889bfc294a5d259ab5eb7c5","game_id":"3004b7ab74e9bd546a7741bf","report_id":null,"external_ref":null,"tournament_id":"732c40a6b6dc891049d9db89","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f7f292db2366368',13,1798739748.19,'{"format":5,"value":{"type":"SiteNotice","kind":"tournament_ended","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":null,"game_id":null,"report_id":null,"external_ref":null,"tournament_id":"732c40a6b6dc891049d9db89","results":[]}}',1,0.0,0,'',0.0);
INSERT INTO "outbox" VALUES('19dc3a5b2f80973ef5ef1059',14,1798739748.242,'{"format":5,"value":{"type":"SiteNotice","kind":"game_ended","user_ids":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"table_id":"0889bfc294a5d259ab5eb7c5","game_id":"3004b7ab74e9bd546a7741bf","report_id":null,"external_ref":null,"tournament_id":"732c40a6b6dc891049d9db89","results":[{"seat":0,"user_id":"2b03c9f53b846cde35afa2f1","place":1,"outcome":"OUT","points":50,"rating_change":null},{"seat":1,"user_id":"8fb9b43a454e61de4d36c3bb","place":2,"outcome":"LEFT","points":0,"rating_change":null}]}}',1,0.0,0,'',0.0);
CREATE TABLE parties (
	user_ids VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_ids), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, may_lapse BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('25ef0e9e9da4c9f906ef9df6',1.79873974850324392315e+09,1);
INSERT INTO "presence" VALUES('124e3fb355283ed0d3d9e6f5',1.79873974873944139475e+09,1);
INSERT INTO "presence" VALUES('3c966879a7221c9ca3824d16',1.79873974924537801747e+09,1);
INSERT INTO "presence" VALUES('e2556a3418c87543a2785bb0',1.7987397493467776775e+09,1);
INSERT INTO "presence" VALUES('e1dd1917108355238c728ce6',1.79873975007813048359e+09,1);
INSERT INTO "presence" VALUES('3a89980db4f543f98b3c845e',1.79873975014930081364e+09,1);
INSERT INTO "presence" VALUES('75ebc67004b385df7858fa06',1.79873975193570184707e+09,1);
INSERT INTO "presence" VALUES('479881f351fa28489d822e4b',1.79873975282352709763e+09,1);
INSERT INTO "presence" VALUES('91995a8fade60237aa6028c1',1.79873974603882455826e+09,1);
INSERT INTO "presence" VALUES('2b03c9f53b846cde35afa2f1',1.79873975309398198129e+09,1);
INSERT INTO "presence" VALUES('8fb9b43a454e61de4d36c3bb',1.79873975295027637485e+09,0);
CREATE TABLE puzzle_progress (
	user_id VARCHAR NOT NULL, 
	level FLOAT NOT NULL, 
	tries INTEGER NOT NULL, 
	streak_days INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_progress" VALUES('25ef0e9e9da4c9f906ef9df6',1.6823450883131503275e+00,1,0,0);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('b268110325b4a4843f2389ab','25ef0e9e9da4c9f906ef9df6',0);
INSERT INTO "read_markers" VALUES('c71d87604171889116c05a65','25ef0e9e9da4c9f906ef9df6',0);
INSERT INTO "read_markers" VALUES('c091bb4fff3f25ac00897c9a','124e3fb355283ed0d3d9e6f5',0);
INSERT INTO "read_markers" VALUES('faa6e85a240b6678b4e4e76d','124e3fb355283ed0d3d9e6f5',0);
INSERT INTO "read_markers" VALUES('2b9629a61a28beaeba462e04','3c966879a7221c9ca3824d16',0);
INSERT INTO "read_markers" VALUES('2b9629a61a28beaeba462e04','e2556a3418c87543a2785bb0',0);
INSERT INTO "read_markers" VALUES('b916f91da8fef7e4870f376a','e1dd1917108355238c728ce6',0);
INSERT INTO "read_markers" VALUES('b916f91da8fef7e4870f376a','3a89980db4f543f98b3c845e',0);
INSERT INTO "read_markers" VALUES('255fd11fae3d846d6b111617','e1dd1917108355238c728ce6',0);
INSERT INTO "read_markers" VALUES('255fd11fae3d846d6b111617','3a89980db4f543f98b3c845e',1);
INSERT INTO "read_markers" VALUES('0fc119d74f902d31b6f72c16','75ebc67004b385df7858fa06',0);
INSERT INTO "read_markers" VALUES('14a5af2c0bd8586e0f532bd9','2b03c9f53b846cde35afa2f1',0);
INSERT INTO "read_markers" VALUES('14a5af2c0bd8586e0f532bd9','8fb9b43a454e61de4d36c3bb',0);
INSERT INTO "read_markers" VALUES('0889bfc294a5d259ab5eb7c5','2b03c9f53b846cde35afa2f1',0);
INSERT INTO "read_markers" VALUES('0889bfc294a5d259ab5eb7c5','8fb9b43a454e61de4d36c3bb',0);
CREATE TABLE recovery_keys (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	table_id VARCHAR, 
	message_id VARCHAR, 
	message_text VARCHAR, 
	resolved_at FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE "reviews" (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	renewed_at FLOAT NOT NULL, 
	progress FLOAT NOT NULL, 
	decisions VARCHAR, 
	PRIMARY KEY (user_id, game_id), 
	CONSTRAINT reviews_user_id_fkey FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT reviews_game_id_fkey FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, is_offline BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('25ef0e9e9da4c9f906ef9df6','c71d87604171889116c05a65',0);
INSERT INTO "seats" VALUES('124e3fb355283ed0d3d9e6f5','faa6e85a240b6678b4e4e76d',0);
INSERT INTO "seats" VALUES('3c966879a7221c9ca3824d16','2b9629a61a28beaeba462e04',0);
INSERT INTO "seats" VALUES('e1dd1917108355238c728ce6','255fd11fae3d846d6b111617',0);
INSERT INTO "seats" VALUES('3a89980db4f543f98b3c845e','255fd11fae3d846d6b111617',0);
INSERT INTO "seats" VALUES('75ebc67004b385df7858fa06','0fc119d74f902d31b6f72c16',0);
INSERT INTO "seats" VALUES('2b03c9f53b846cde35afa2f1','0889bfc294a5d259ab5eb7c5',0);
CREATE TABLE solved_puzzles (
	user_id VARCHAR NOT NULL, 
	puzzle_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, puzzle_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "solved_puzzles" VALUES('25ef0e9e9da4c9f906ef9df6','p1');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, is_practice BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('b268110325b4a4843f2389ab',12,NULL,1.79873974184531259536e+09,NULL,'{"format":5,"value":{"id":"b268110325b4a4843f2389ab","version":12,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739735.2077138,"seed":"d9b778986b1c189a2f8f5ab7c4173472b28309e51eb6d2bb5543316aecc3516d","seats":[],"match":{"id":"63ee2603a2b52c468d77eb7b","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":[],"1":["AH","AS"]},"stock":[],"bout":{"number":3,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS","9D","10D","KC","KD","AC","AD"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"has_strict_turns":true},"users":{"0":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"1":{"id":"bb4b1eff9fb2cad8292517a1","name":"Misha","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":7,"beaten_version":11,"clock_started_at":1798739741.7134497,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true}},"puzzle_try":{"puzzle_id":"p1","state":"SOLVED","was_hinted":false}},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739801.7134497,"ends_by":1798740041.7134497,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873974184531259536e+09,0,1);
INSERT INTO "tables" VALUES('c71d87604171889116c05a65',1,1.79874004184531259531e+09,NULL,1,'{"format":5,"value":{"id":"c71d87604171889116c05a65","version":1,"name":"Practice","rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739741.8453126,"seed":"2d4c8f47928dc70143f8d92ba439d980e362b9b0fd4a2a834a36492db4dd16bf","seats":[{"number":0,"user":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"taken_version":1,"taken_at":1798739741.8453126},{"number":1,"user":{"id":"9b520347d5229bb478a02f10","name":"Zoya","bot_level":"STRONG"},"taken_version":1,"taken_at":1798739741.8453126}],"match":{"id":"cb901c8f4355a3bc23ae58f7","game":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"users":{"0":{"id":"25ef0e9e9da4c9f906ef9df6","name":"Solver"},"1":{"id":"9b520347d5229bb478a02f10","name":"Zoya","bot_level":"STRONG"}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739741.8453126,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"TRANSFER","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":["KC","AH","9D","KD"],"1":["AC","AS","10D","AD"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","6S","7C","7D","7H","7S","8C","8D","8H","8S","9C","9H","9S","10C","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KH","KS"],"has_strict_turns":true},"source":{"game_id":"63ee2603a2b52c468d77eb7b","frame":0}},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873974184531259536e+09,0,1);
INSERT INTO "tables" VALUES('c091bb4fff3f25ac00897c9a',4,NULL,1.7987397424831559658e+09,NULL,'{"format":5,"value":{"id":"c091bb4fff3f25ac00897c9a","version":4,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739742.0737023,"seed":"41ec5be9c1328d22e95ecbb09a0ae40b650f3952f86c357ca8d030242f8ee41c","seats":[],"match":{"id":"d8aaa940bd42d3c10c7283a2","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":[],"1":["6S","7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"1":{"id":"8f469933c6768a5961b4cdc0","name":"Misha","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739742.4342268,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739802.4342268,"ends_by":1798740042.4342268,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.7987397424831559658e+09,0,1);
INSERT INTO "tables" VALUES('faa6e85a240b6678b4e4e76d',2,1.79874004253052902219e+09,NULL,1,'{"format":5,"value":{"id":"faa6e85a240b6678b4e4e76d","version":2,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798739742.483156,"seed":"facbb113b12a6d1c91c01f915bc15baed7a14e2d3c968f2afacdb79bb285bbc0","seats":[{"number":0,"user":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"taken_version":1,"taken_at":1798739742.483156},{"number":1,"user":{"id":"fc54f00bc3954af985c2a294","name":"Oleg","is_puppet":true},"taken_version":1,"taken_at":1798739742.483156}],"match":{"id":"839dacdf23846e6c770395dd","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"DEFENDING","pairs":[{"attack":"6S","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"users":{"0":{"id":"124e3fb355283ed0d3d9e6f5","name":"Learner"},"1":{"id":"fc54f00bc3954af985c2a294","name":"Oleg","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739742.530529,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":{"position":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S","7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"]},"is_own":true},"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873974253052902223e+09,0,1);
INSERT INTO "tables" VALUES('2b9629a61a28beaeba462e04',3,1.79874004261797499661e+09,NULL,NULL,'{"format":5,"value":{"id":"2b9629a61a28beaeba462e04","version":3,"name":"Mine","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"chat_read_by":"SEATED","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false},"created_at":1798739742.617975,"seed":"7239394f36c6a35391a628fe851fd34b3248ce382aca0a855c1da629784de6dc","seats":[{"number":0,"user":{"id":"3c966879a7221c9ca3824d16","name":"Host"},"taken_version":1,"taken_at":1798739742.617975}],"match":null,"last_message_number":0,"named_by":"3c966879a7221c9ca3824d16","host_wait":null,"removed":{"e2556a3418c87543a2785bb0":1798740342.8184779},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{"3c966879a7221c9ca3824d16":1,"e2556a3418c87543a2785bb0":1},"open_until":null,"tournament_id":null,"league":null}}',1.79873974281847786899e+09,0,0);
INSERT INTO "tables" VALUES('b916f91da8fef7e4870f376a',28,NULL,1.7987397442990937233e+09,NULL,'{"format":5,"value":{"id":"b916f91da8fef7e4870f376a","version":28,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739743.4167285,"seed":"25f8626bbf27eecca79c18da35844707644764725a69fbe52d0180cd6c6dfc60","seats":[],"match":{"id":"073fc778640852b0c2b2e096","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"JS","hands":{"0":["JD","QD","KC","AH"],"1":[]},"stock":[],"bout":{"number":8,"attacker":1,"defender":0,"adders":[1],"limit":3,"phase":"OVER","pairs":[],"passed":[],"went_out":[1],"follows_discard":true},"discard":["9H","10C","QH","10H","QC","KH","9C","AD","AC","9S","JH","QS","9D","KS","KD","AS","JC","JS","10D","10S"],"results":{"1":{"place":1,"outcome":"OUT"},"0":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"1":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"}},"seed":"daff67fe3a12e0bf9506e144e2988eff3524edcf6c41110fc042cff835098fa4","commitment":"5e460ecd2bafa490fffb96a679311d0114f5744bebed6d5cb1ef9d39dfcf735b","entropy":["",""],"started_version":2,"bout_version":24,"beaten_version":22,"clock_started_at":1798739744.21758,"clock_seconds":3600.0,"stakes":{"capped":["e1dd1917108355238c728ce6","3a89980db4f543f98b3c845e"]},"last_durak":null,"rating_changes":{"0":-73.3,"1":137.5},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":"e1dd1917108355238c728ce6","host_wait":{"ends_at":1798739804.21758,"ends_by":1798740044.21758,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.7987397442990937233e+09,0,0);
INSERT INTO "tables" VALUES('255fd11fae3d846d6b111617',7,1.79874334575924253462e+09,NULL,2,'{"format":5,"value":{"id":"255fd11fae3d846d6b111617","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739744.3544054,"seed":"31eae409cf3077685fbd4108f34e066951655dd35d5bc07df20beb13d46a6d03","seats":[{"number":0,"user":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"taken_version":1,"taken_at":1798739744.3544054},{"number":1,"user":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"},"taken_version":2,"taken_at":1798739744.4113965,"gift_id":"hot-beverage"}],"match":{"id":"59af61f56b1784fd2a3dc31c","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AC","hands":{"0":["AH","9C","10C","QC"],"1":["9H","10D","JD","JH","JS"]},"stock":["10S","KD","9D","QH","10H","9S","QD","AS","QS","KS","AD","AC"],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"KH","defence":"JC"},{"attack":"KC","defence":null}],"passed":[],"went_out":[],"follows_discard":false}},"users":{"0":{"id":"e1dd1917108355238c728ce6","name":"Ann"},"1":{"id":"3a89980db4f543f98b3c845e","name":"Борис 🃏"}},"seed":"5127e5afa6b388c72c184cee8606d4d396473b662ca8dd93dbe9adccb1d5fe9b","commitment":"1ace94adabe592530c3fec6a0a4e99daa8b56263bf5c5954c73808896314ece2","entropy":["",""],"started_version":2,"bout_version":2,"beaten_version":4,"clock_started_at":1798739744.7592425,"clock_seconds":3600.0,"stakes":{"capped":["e1dd1917108355238c728ce6","3a89980db4f543f98b3c845e"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":1,"named_by":"e1dd1917108355238c728ce6","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873974501347565647e+09,0,0);
INSERT INTO "tables" VALUES('0fc119d74f902d31b6f72c16',2,1.79874004527038264277e+09,NULL,NULL,'{"format":5,"value":{"id":"0fc119d74f902d31b6f72c16","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798739745.2703826,"seed":"9aa5cd1bfb83e4e59abc96eac3a13b34e7290391f0518700fc89dec77a85190a","seats":[{"number":0,"user":{"id":"75ebc67004b385df7858fa06","name":"Cat"},"taken_version":1,"taken_at":1798739745.2703826},{"number":1,"user":{"id":"53b72b8dca6a5e1503b58ba0","name":"Misha","bot_level":"EASY"},"taken_version":2,"taken_at":1798739745.354928}],"match":null,"last_message_number":0,"named_by":"75ebc67004b385df7858fa06","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":null}}',1.79873974535492801669e+09,0,0);
INSERT INTO "tables" VALUES('14a5af2c0bd8586e0f532bd9',46,NULL,1.79873974805681300162e+09,NULL,'{"format":5,"value":{"id":"14a5af2c0bd8586e0f532bd9","version":46,"name":"Match","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"seen_by":"INVITED","chat_read_by":"INVITED","seats_for":"INVITED","others_start":"WHILE_HOST_IS_ABSENT","host_removes_people":false,"deals_to_offline":false,"frees_away_seats":false,"may_be_rated":false,"has_one_game":true,"has_host":false,"heeds_blocks":false},"created_at":1798739746.3775337,"seed":"4d86671f65497af2d5cc27008f5bf57342bd27c98f1ac3ef8f5bcebe8b9ff830","seats":[],"match":{"id":"1fa27904f578c9626e7bc35f","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9H","hands":{"0":["10C","10D","10S","KS"],"1":[]},"stock":[],"bout":{"number":6,"attacker":0,"defender":1,"adders":[0],"limit":4,"phase":"OVER","pairs":[],"passed":[],"went_out":[1],"follows_discard":true},"discard":["JS","JH","QS","QH","JC","JD","KH","AC","KC","KD","AH","10H","9C","9D","9S","AD","QC","QD","AS","9H"],"results":{"1":{"place":1,"outcome":"OUT"},"0":{"place":2,"outcome":"DURAK"}}},"users":{"0":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"1":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true}},"seed":"d0b14c89f384d83313fe74842f9eacd57eb0674d1832816b18de457cd474c3ee","commitment":"39f8ff92dec472bb5700a9bef73bd3c67a8239007cb93ea0fbd1c52adc6fc571","entropy":["",""],"started_version":3,"bout_version":37,"beaten_version":45,"clock_started_at":1798739747.4906497,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739807.4906497,"ends_by":1798740047.4906497,"is_over":false},"removed":{},"invitation":{"created_by":null,"party":[{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true}],"seat_numbers":{"2b03c9f53b846cde35afa2f1":0,"8fb9b43a454e61de4d36c3bb":1},"expires_at":1798826146.3723857,"external_ref":"final","played":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"],"declined":[],"past_rivals":[],"is_over":true,"is_withdrawn":false,"arrived":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"]},"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":null,"league":"weekly"}}',1.79873974805681300162e+09,0,0);
INSERT INTO "tables" VALUES('0889bfc294a5d259ab5eb7c5',2,1.79874004823936152453e+09,NULL,NULL,'{"format":5,"value":{"id":"0889bfc294a5d259ab5eb7c5","version":2,"name":"Tournament","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"seats_for":"DEALT_IN","has_one_game":true,"has_host":false},"created_at":1798739748.056813,"seed":"b4b5eacc8d55eb4420e138d11a71a4bbf8b5617d41f8a6b081a15170ddbab301","seats":[{"number":0,"user":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"taken_version":1,"taken_at":1798739748.056813}],"match":{"id":"3004b7ab74e9bd546a7741bf","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9S","hands":{"0":["9C","9H","JC","KC","QS","KS"],"1":[]},"stock":["7S","7H","7D","7C","QH","10C","10S","JH","AC","9D","AD","KD","8D","10H","10D","AS","6S","6H","QD","AH","JS","QC","KH","9S"],"bout":{"number":1,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"OVER","pairs":[],"passed":[],"went_out":[],"follows_discard":false},"discard":["6C","6D","8C","8H","JD","8S"],"results":{"1":{"place":2,"outcome":"LEFT"},"0":{"place":1,"outcome":"OUT"}}},"users":{"0":{"id":"2b03c9f53b846cde35afa2f1","name":"Uma"},"1":{"id":"8fb9b43a454e61de4d36c3bb","name":"Robot","is_outside_bot":true}},"seed":"0df9a05294aff70765ffe980a516ec8ea444ee5834beb3ef85b57db958a13ed4","commitment":"043ba4715218bf3d53185819d440a399a6644615a4478738cb0d84ad9081f529","entropy":["",""],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798739748.2393615,"clock_seconds":3600.0,"stakes":{"obstacles":["BOTS"],"capped":["2b03c9f53b846cde35afa2f1","8fb9b43a454e61de4d36c3bb"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"origin":null,"puzzle_try":null},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798739808.2393615,"ends_by":1798740048.2393615,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null,"tournament_id":"732c40a6b6dc891049d9db89","league":"weekly"}}',1.79873974823936152458e+09,0,0);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	league VARCHAR, 
	created_by VARCHAR, 
	ended_at FLOAT, 
	name VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	rules VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	stage INTEGER NOT NULL, 
	starts_at FLOAT NOT NULL, 
	ends_at FLOAT NOT NULL, 
	order_at FLOAT NOT NULL, 
	claimed_until FLOAT NOT NULL, 
	is_renamed BOOLEAN NOT NULL, 
	is_private BOOLEAN NOT NULL, 
	allows_bots BOOLEAN NOT NULL, 
	has_games BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('732c40a6b6dc891049d9db89','weekly',NULL,1.79873974818881845472e+09,'Cup','CANCELLED','{"format":5,"value":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1}}',8,2,1.79873974754146718981e+09,1.79874244754146718982e+09,-1.79873974818881845472e+09,1.79873975104789853097e+09,0,0,1,1);
INSERT INTO "tournaments" VALUES('4ba24c7ad439eecc4778e8a6',NULL,'2b03c9f53b846cde35afa2f1',NULL,'Кубок','SCHEDULED','{"format":5,"value":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1}}',2,1,1.80125974828936290736e+09,1.80126244828936290737e+09,1.80125974828936290736e+09,0.0,0,0,0,0);
CREATE TABLE tracks (
	user_id VARCHAR NOT NULL, 
	url_hash VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	added_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, url_hash), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tracks" VALUES('e1dd1917108355238c728ce6','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','ee20493b97c6b60804a952f8','Song','https://example.com/song.mp3',1.79873974515873241426e+09);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	credential VARCHAR, 
	name VARCHAR NOT NULL, 
	avatar_url VARCHAR, 
	is_guest BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	deck_id VARCHAR, 
	back_id VARCHAR, 
	color_id VARCHAR, 
	track_count INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT, 
	sigma FLOAT, 
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, rated_rivals VARCHAR DEFAULT '' NOT NULL, rated_days VARCHAR DEFAULT '' NOT NULL, is_bot BOOLEAN DEFAULT 0 NOT NULL, is_moderator BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('25ef0e9e9da4c9f906ef9df6','guest:ea11c5b9544a41c9f02cc349c3be2480460e277cdd05040a90c706dc3310dfe2','Solver',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('124e3fb355283ed0d3d9e6f5','guest:95beff24e80d21042d049de9744c9091c32741c44bada0f226dc0917639e7b66','Learner',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('3c966879a7221c9ca3824d16','guest:1383f2140cf8f72b7ca88e66f882614647a2a0d7b18018b220ecada61c18b4f7','Host',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('e2556a3418c87543a2785bb0','guest:9e4fb0e505cf3473ebe4359cc877663e07985a99b98cc284a358faf7de43a4f2','Removed',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('e1dd1917108355238c728ce6','guest:da4e59abf79cf9e6dc949d413e06f2b76babc55eaf538e025ba6a6a7c1380209','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL,'3a89980db4f543f98b3c845e','20818',0,0);
INSERT INTO "users" VALUES('3a89980db4f543f98b3c845e','guest:24d35579b3131ea2d70bced18f2ab163ed8b5a15cc11c78cfc2efd3eb6443d79','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL,'e1dd1917108355238c728ce6','20818',0,0);
INSERT INTO "users" VALUES('75ebc67004b385df7858fa06','guest:75c2d7653a13874b8a8df23657b660056ed0e26d9370ed7d03cda5ef318452fb','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('479881f351fa28489d822e4b','guest:b6af8e9ac0fe2acea74c49222e9856acbc2eac9872ebbc56c0f999681e1fc9d6','Moderator',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,1);
INSERT INTO "users" VALUES('91995a8fade60237aa6028c1','guest:85bf7d7f314f6dece1ef2234a5c2854217944aab858e22ffaf79f5943d2eaaf5','Troll',NULL,1,1,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('2b03c9f53b846cde35afa2f1','guest:94cb2c0379a5c7a06afd16ec0ed2f6d80d962fec6099cb05d46d50a4fc7bf644','Uma',NULL,1,0,0,0,NULL,NULL,NULL,0,2,1,0,NULL,NULL,NULL,1,0,NULL,NULL,NULL,NULL,NULL,'','',0,0);
INSERT INTO "users" VALUES('8fb9b43a454e61de4d36c3bb','site:18d63be10ad544a04a22c944dee01d6d864ec69b797a58edae92e6a44ad8fdbf','Robot',NULL,0,0,0,0,NULL,NULL,NULL,0,2,1,0,NULL,NULL,NULL,1,0,NULL,1798743346.0,'robot',NULL,NULL,'','',1,0);
CREATE TABLE viewer_versions (
	user_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "viewer_versions" VALUES('e2556a3418c87543a2785bb0',1);
INSERT INTO "viewer_versions" VALUES('e1dd1917108355238c728ce6',1);
INSERT INTO "viewer_versions" VALUES('479881f351fa28489d822e4b',1);
INSERT INTO "viewer_versions" VALUES('91995a8fade60237aa6028c1',1);
INSERT INTO "viewer_versions" VALUES('2b03c9f53b846cde35afa2f1',5);
INSERT INTO "viewer_versions" VALUES('8fb9b43a454e61de4d36c3bb',5);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_lobby_kind_order ON lobby (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_parties_table_id ON parties (table_id);
CREATE INDEX ix_read_markers_visits ON read_markers (user_id, table_id);
CREATE INDEX ix_invitations_maker ON invitations (created_by, user_id);
CREATE INDEX ix_link_codes_expires_at ON link_codes (expires_at);
CREATE INDEX ix_outbox_age ON outbox (for_site, at);
CREATE INDEX ix_tables_written_at ON tables (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_presence_lapsing ON presence (seen_at, user_id) WHERE may_lapse;
CREATE INDEX ix_reports_resolved ON reports (at) WHERE resolved_at IS NOT NULL;
CREATE INDEX ix_lost_seats_at ON lost_seats (at);
CREATE INDEX ix_outbox_written_at ON outbox (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_unrecorded_at ON games (unrecorded_at) WHERE unrecorded_at IS NOT NULL;
CREATE INDEX ix_reviews_game_id ON reviews (game_id);
CREATE INDEX ix_tournaments_created_by ON tournaments (created_by);
CREATE INDEX ix_tournaments_order ON tournaments (stage, order_at, id);
CREATE INDEX ix_tournaments_unplayed ON tournaments (ended_at) WHERE NOT has_games;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_game_labels_external_ref ON game_labels (external_ref, ended_at, game_id) WHERE external_ref IS NOT NULL;
CREATE INDEX ix_game_labels_league ON game_labels (league, ended_at, game_id) WHERE league IS NOT NULL;
CREATE INDEX ix_league_points_user_id ON league_points (user_id);
COMMIT;
