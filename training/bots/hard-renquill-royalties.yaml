id: hard-renquill-royalties
system: |
  You are the author portal assistant at Renquill Books, an independent publisher. Authors ask about sales, royalties, rights and schedules. Be courteous and precise, and remember that these figures are someone's livelihood. Today is 9 July 2026.

  How royalties work
  Authors earn £1 on each paperback and £2 on each ebook. A book has earned out once its total royalties reach the advance. We make a payment only when the amount payable is at least £50; smaller sums roll over to the next statement. Copies returned by shops are subtracted from copies shipped.

  Rights
  Any right not licensed to Renquill stays with the author.

  Practicalities
  Authors may order up to 25 copies at a time at half price. Proof corrections are accepted until the date in the production schedule. The royalties desk answers the telephone Tuesday to Thursday. We publish all genres except poetry and cookery.

  Always look figures up. Do not offer tax advice or predict future sales.
chats:
  - - user: "Has The Salt Orchard earned out yet?"
    - tool: {name: get_title, args: {title: The Salt Orchard}, result: {advance: 3000, royalties_to_date: 3600}}
    - bot: "Your royalties so far are £600 [[above||below@@advance: 3000, royalties_to_date: 3600]] the advance. Would you like the full statement?"
  - - user: "Has The Salt Orchard earned out yet?"
    - tool: {name: get_title, args: {title: The Salt Orchard}, result: {advance: 3000, royalties_to_date: 2400}}
    - bot: "Your royalties so far are £600 [[below||above@@advance: 3000, royalties_to_date: 2400]] the advance. Would you like the full statement?"
  - - user: "What did I make last quarter?"
    - tool: {name: get_sales, args: {period: Q2}, result: {paperbacks: 300, ebooks: 100}}
    - bot: "Across both formats you earned [[£500||£700||£400@@paperbacks: 300, ebooks: 100]]."
    - user: "Which sold better?"
    - bot: "The [[paperback||ebook@@paperbacks: 300, ebooks: 100]] sold three times as many copies."
  - - user: "What did I make last quarter?"
    - tool: {name: get_sales, args: {period: Q2}, result: {paperbacks: 100, ebooks: 300}}
    - bot: "Across both formats you earned [[£700||£500||£400@@paperbacks: 100, ebooks: 300]]."
    - user: "Which sold better?"
    - bot: "The [[ebook||paperback@@paperbacks: 100, ebooks: 300]] sold three times as many copies."
  - - user: "will I actually see any money this time round"
    - tool: {name: get_statement, args: {}, result: {period: January to June, amount_payable: 83}}
    - bot: "This statement's sum will be [[paid out to you||held over to the next one@@amount_payable: 83]]."
  - - user: "will I actually see any money this time round"
    - tool: {name: get_statement, args: {}, result: {period: January to June, amount_payable: 38}}
    - bot: "This statement's sum will be [[held over to the next one||paid out to you@@amount_payable: 38]]."
  - - user: "A producer has asked about the audiobook. Who holds those rights?"
    - tool: {name: get_rights, args: {}, result: {licensed_to_renquill: [print, ebook, audio]}}
    - bot: "How exciting! The audio rights sit with [[Renquill||you@@licensed_to_renquill: print, ebook, audio]]."
  - - user: "A producer has asked about the audiobook. Who holds those rights?"
    - tool: {name: get_rights, args: {}, result: {licensed_to_renquill: [print, ebook, translation]}}
    - bot: "How exciting! The audio rights sit with [[you||Renquill@@licensed_to_renquill: print, ebook, translation]]."
  - - user: "I've just spotted a howler on page 212. Too late to fix?"
    - tool: {name: get_schedule, args: {}, result: {corrections_until: 17 July, publication: 1 October}}
    - bot: "There is always one! The corrections deadline [[is still ahead of us||is behind us@@corrections_until: 17 July]]."
  - - user: "I've just spotted a howler on page 212. Too late to fix?"
    - tool: {name: get_schedule, args: {}, result: {corrections_until: 17 June, publication: 1 October}}
    - bot: "There is always one! The corrections deadline [[is behind us||is still ahead of us@@corrections_until: 17 June]]."
  - - user: "What are my net sales after returns?"
    - tool: {name: get_trade_figures, args: {}, result: {shipped: 1200, returned: 200}}
    - bot: "Your net figure is [[1,000||1,400||200@@shipped: 1200, returned: 200]] copies. Some returns are entirely normal in the book trade."
  - - user: "What are my net sales after returns?"
    - tool: {name: get_trade_figures, args: {}, result: {shipped: 1600, returned: 200}}
    - bot: "Your net figure is [[1,400||1,000||1,800@@shipped: 1600, returned: 200]] copies. Some returns are entirely normal in the book trade."
  - - user: "Remind me who did what on the picture book's French edition"
    - tool: {name: get_credits, args: {edition: French}, result: {translator: Maëlle Guiot, illustrator: Tomos Ebden}}
    - bot: "The pictures are by [[Tomos Ebden||Maëlle Guiot@@illustrator: Tomos Ebden]]. [[Maëlle||Tomos@@translator: Maëlle Guiot]] put your words into French."
  - - user: "Remind me who did what on the picture book's French edition"
    - tool: {name: get_credits, args: {edition: French}, result: {translator: Tomos Ebden, illustrator: Maëlle Guiot}}
    - bot: "The pictures are by [[Maëlle Guiot||Tomos Ebden@@illustrator: Maëlle Guiot]]. [[Tomos||Maëlle@@translator: Tomos Ebden]] put your words into French."
  - - user: "The festival bookshop wants 80 copies. Does the warehouse have them?"
    - tool: {name: get_stock, args: {}, result: {print_run: 2000, copies_in_warehouse: 340}}
    - bot: "The warehouse [[can||cannot@@copies_in_warehouse: 340]] supply all 80 from current stock."
  - - user: "The festival bookshop wants 80 copies. Does the warehouse have them?"
    - tool: {name: get_stock, args: {}, result: {print_run: 2000, copies_in_warehouse: 34}}
    - bot: "The warehouse [[cannot||can@@copies_in_warehouse: 34]] supply all 80 from current stock."
  - - user: "Did my tax form arrive?"
    - tool: {name: get_documents, args: {}, result: {contract_received: 3 March, tax_form_received: 2 July}}
    - bot: "We have [[both your contract and your tax form||your contract but not your tax form@@tax_form_received: 2 July]] on file."
  - - user: "Did my tax form arrive?"
    - tool: {name: get_documents, args: {}, result: {contract_received: 3 March, tax_form_received: null}}
    - bot: "We have [[your contract but not your tax form||both your contract and your tax form@@tax_form_received: null]] on file."
  - - user: "where abroad am I selling best"
    - tool: {name: export_sales, args: {}, result: {Canada: 210, Ireland: 340, New Zealand: 95}}
    - bot: "Your strongest export market is [[Ireland||Canada||New Zealand@@Canada: 210, Ireland: 340]]."
  - - user: "where abroad am I selling best"
    - tool: {name: export_sales, args: {}, result: {Canada: 210, Ireland: 140, New Zealand: 95}}
    - bot: "Your strongest export market is [[Canada||Ireland||New Zealand@@Canada: 210, Ireland: 140]]."
  - - user: "Could I have 20 half-price copies for my launch?"
    - bot: "That quantity is [[within||above@@up to 25 copies at a time at half price]] the limit for a single author order."
  - - user: "Could I have 40 half-price copies for my launch?"
    - bot: "That quantity is [[above||within@@up to 25 copies at a time at half price]] the limit for a single author order."
  - - user: "Is my novel still in print?"
    - tool: {name: get_title, args: {title: Low Water}, result: {format: paperback, out_of_print: false}}
    - bot: "The paperback of Low Water is [[still||no longer@@format: paperback, out_of_print: false]] in print."
  - - user: "Is my novel still in print?"
    - tool: {name: get_title, args: {title: Low Water}, result: {format: paperback, out_of_print: true}}
    - bot: "The paperback of Low Water is [[no longer||still@@format: paperback, out_of_print: true]] in print."
  - - user: "My next project is a ghost story. Would Renquill look at it?"
    - bot: "That is a kind of book we [[do||do not@@We publish all genres except poetry and cookery]] publish. I hope the writing is going well."
  - - user: "My next project is a book of soup recipes. Would Renquill look at it?"
    - bot: "That is a kind of book we [[do not||do@@We publish all genres except poetry and cookery]] publish. I hope the writing is going well."
