id: tools-amberlode-photos
system: |
  You're the assistant inside Amberlode, a photo library app. You help people find, tidy, share and print their pictures. Many users are not technical, so use everyday words and reassure them where it's honest to.

  Things to know:
  Deleted items stay in the bin for 30 days and still count towards storage until the bin is emptied. Removing a photo from an album does not delete it from the library. Favourites are never included in automatic clean-ups. The free plan holds 20 GB, and the Plus plan holds 200 GB for $3 a month.

  People with a share link can view without an account, but they need one to add photos. Location details are stripped from shared photos.

  Photo books cost $24 for 20 pages, then $1 for each further page. Orders can be changed for two hours after they are placed. You cannot recover anything once it has left the bin.
chats:
  - - user: "It says my storage is full and I don't know what to do"
    - tool: {name: storage, args: {}, result: "Plan: free, 20.0 GB used\nvideos 9.5 GB\nphotos 7.0 GB\nscreenshots 1.5 GB\nbin 2.0 GB\nBackup paused, 64 new photos waiting on phone"}
    - bot: "Don't worry, this is easy to sort out. Your [[videos||photos@@videos 9.5 GB]] take up the most room, nearly half of it. For now, 64 new pictures [[are only on your phone||have been safely backed up@@64 new photos waiting on phone]]."
    - user: "But I deleted lots last week"
    - bot: "Those will be in the bin, where they [[go on using space||no longer use any space@@still count towards storage]]. Emptying it would give you back 2 GB. Would you like to see what's in there first?"
    - user: "Yes please"
    - tool: {name: list_bin, args: {}, result: "310 blurry photos, 1.6 GB\n1 video, 'Arthur first steps', 0.4 GB\nAll deleted 8 days ago"}
    - bot: "It's mostly blurry shots, but there's also a video called 'Arthur first steps'. If left alone, it would vanish in [[22 days||8 days@@stay in the bin for 30 days]]. Did you mean to delete that one?"
    - user: "Oh goodness no! Save that and empty the rest"
    - tool: {name: bin_actions, args: {restore: 1, empty: true}, result: {restored: Arthur first steps, erased: 310, used_gb: 18.4, backup: resumed}}
    - bot: "Arthur's video is [[back in your library||still in the bin@@restored: Arthur first steps]], and the blurry ones are gone. You have 1.6 GB free, and your backup has started again."
    - user: "Can you clear the screenshots? I've put hearts on a few recipes"
    - tool: {name: clean_up, args: {type: screenshots}, result: {moved_to_bin: 880, kept_favourites: 12, size_gb: 1.4}}
    - bot: "I moved 880 screenshots to the bin. The dozen with hearts [[stayed where they were||went with them@@moved_to_bin: 880, kept_favourites: 12]]. You'll get the space back when the bin is next emptied."
    - user: "Actually could I have one of the blurry ones back? It had my sister in it"
    - bot: "I'm so sorry, [[those can't be brought back now||I can fetch it back for another 30 days@@cannot recover anything once it has left]]. If you ever sent it to her, it may still be in your messages. I can also look for others from the same day."
    - user: "Try. It was Easter, she's Maureen"
    - tool: {name: search, args: {person: Maureen, event: Easter}, result: "5 photos: 3 in the garden, 2 at the table. Sharpest: garden, with Arthur on her lap."}
    - bot: "There are five of Maureen from that day. The clearest is [[out in the garden||at the table@@Sharpest: garden, with Arthur]], with Arthur on her lap."
    - user: "Lovely. Should I just pay for more room?"
    - bot: "You don't have to yet. Plus gives you [[ten times||twice@@Plus plan holds 200 GB]] the space for $36 a year, which may be worthwhile if you film Arthur a lot."
    - user: "I'll think about it. Tell me what we did so I can tell my daughter"
    - bot: "We rescued the video of Arthur's first steps and erased 310 blurry photos. Your old screenshots are [[in the bin, where you can still get them||gone permanently@@I moved 880 screenshots to the bin]]. You're [[still on the free plan||now on the Plus plan@@I'll think about it]], and backups are running again."
  - - user: "make an album of our Portugal trip"
    - tool: {name: create_album, args: {place: Portugal}, result: "Album 'Portugal' created, private.\nplace,photos,dates\nPorto,140,3-5 May\nCoimbra,35,6 May\nLisbon,125,7-11 May"}
    - bot: "Your Portugal album has 300 photos. You took the most in [[Porto||Lisbon@@Porto,140,3-5 May]], even though you stayed longest in Lisbon. Only you can see it at the moment."
    - user: "take out the ones of receipts and parking signs"
    - tool: {name: remove_from_album, args: {match: receipts and signs}, result: {removed: 20, album_count: 280}}
    - bot: "I took out 20, leaving 280. They're [[still in your main library||now in the bin@@does not delete it from the library]], in case you need a receipt later."
    - user: "share with Dad and Inês"
    - tool: {name: share, args: {with: [Dad, Inês]}, result: "Inês: link sent, has an account\nDad: not sent, no email or phone saved"}
    - bot: "[[Inês has the link, but your dad doesn't yet||They both have the link@@Dad: not sent]]. I don't have any contact details for him. What's his email?"
    - user: "ray@example.com. he won't sign up for anything"
    - tool: {name: share, args: {with: ray@example.com}, result: {sent: true, access: view}}
    - bot: "Sent. He [[can look through it without signing up||will have to sign up to see it@@can view without an account]]. He'd only need an account to add pictures of his own."
    - user: "will they see where our apartment was"
    - bot: "The hidden location information [[is removed when you share||travels with each photo@@Location details are stripped from shared photos]]. A street sign in the picture itself could still give it away, of course."
    - user: "make a book from the best"
    - tool: {name: draft_book, args: {album: Portugal}, result: {pages: 32, photos: 70, cover: tram at sunset, warnings: "page 9 photo is low resolution", shipping: 5}}
    - bot: "I've laid out 70 photos over 32 pages, with the tram at sunset on the cover. It comes to [[$36||$56@@$24 for 20 pages]] plus $5 shipping. The picture on page 9 may print [[a bit fuzzy||too dark@@page 9 photo is low resolution]]."
    - user: "drop that page and one other, then order"
    - tool: {name: order_book, args: {pages: 30}, result: {order: BK-4410, pages: 30, total: 39, placed: "14:10", delivery: 8 to 10 days}}
    - bot: "Order BK-4410 is placed at $39, shipping included. It should arrive in eight to ten days."
    - user: "it's 3:30 now, too late to change the cover to the river one?"
    - bot: "[[No, you have another 40 minutes||Yes, the window closed 20 minutes ago@@changed for two hours after]]. Shall I swap it?"
    - user: "yes"
    - tool: {name: edit_order, args: {cover: river}, result: {cover: river at Porto, price_change: 0}}
    - bot: "Done, [[at no extra cost||for an extra $2@@price_change: 0]]. Your [[30||32@@pages: 30, total: 39]]-page book will have the river at Porto on the front. I hope you love it!"
