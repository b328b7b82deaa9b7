title: Crossroads
sky: '#41527a'
roads: [forest, coast]
